/** What someone is: a job, a diet, an age, a lasting trait. */
import { PREPOSITIONS } from '../english/function-words.ts';
import { readList } from '../english/phrases.ts';
import { numberOf } from '../english/times.ts';
import { isAdverb, isContent, skip, spelt, type Token, wordAt } from '../english/tokens.ts';
import { phraseValue, type Predicate, type Statement, valueOf } from './finding.ts';
import { worksAs } from './home-and-work.ts';
import { hasClass, isOccupation, isVague } from './values.ts';
import { DIETS, MARITAL, TRAITS } from './word-classes.ts';

export function traits(statement: Statement, start: number): Predicate[] {
  const { reading, tokens, subject } = statement;
  return readList(tokens, skip(tokens, start, isAdverb)).flatMap((phrase): Predicate[] => {
    const { head, body, determiner } = phrase;
    const denied = phrase.excepted ? { negated: !statement.verb.negated } : {};
    const one = (relation: string, words: readonly Token[]): Predicate[] => [
      { relation, object: valueOf(reading, words), ...denied },
    ];
    const word = (set: ReadonlySet<string>): Token[] => body.filter((token) => set.has(token.word)).slice(0, 1);
    const [number, ...after] = body;
    const years =
      after.length === 0
        ? (!determiner && !isContent(tokens[phrase.next]) && !PREPOSITIONS.has(wordAt(tokens, phrase.next))) ||
          tokens[phrase.next]?.when != null
        : /^(?:years?|yrs?) old$/.test(spelt(after));
    if (number && numberOf(number.word) !== null && years) return one('is_aged', [number]);
    if (DIETS.has(head.word)) return one('has_diet', word(DIETS));
    if (!determiner && MARITAL.has(head.word)) return one('has_marital_status', [head]);
    if (head.word === 'free' && TRAITS.has(`${body[0]?.word}-free`)) return one('is', body);
    if (head.word === 'intolerant' && body.length > 1) return one('intolerant_to', body.slice(0, -1));
    if (/^(?:fan|lover|supporter|enthusiast)$/.test(head.word)) {
      const liked = body
        .slice(0, body.indexOf(head))
        .filter((token) => !/^(?:big|huge|massive|lifelong|real|proud)$/.test(token.word));
      return liked.length > 0 ? one('likes', liked) : [];
    }
    if (
      TRAITS.has(head.word) ||
      (!determiner && body.length === 1 && head.classes.includes('adj.pertainym') && hasClass(head, 'person'))
    )
      return one('is', TRAITS.has(head.word) && head.word === 'pregnant' ? [head] : body);
    if (!/^(?:an?|the)$/.test(determiner) && !(isOccupation(phrase) && !determiner)) return [];
    if (
      isOccupation(phrase) &&
      !body.some((token) =>
        /^(?:good|bad|terrible|great|keen|amateur|awful|aspiring|former|retired|nervous|slow)$/.test(token.word),
      )
    )
      return worksAs(statement, phrase, '').map((found) => ({ ...found, ...denied }));
    const kind =
      subject.type === 'named' || subject.role?.pet
        ? head.noun !== null
        : hasClass(head, 'person') || /^(?:person|owl)$/.test(head.word);
    const figurative =
      /^(?:idiot|fool|mess|genius|moron|disaster|legend|star|nightmare|pain|joke|saint|angel|lifesaver|wreck|zombie|must|shame)$/.test(
        head.word,
      );
    return kind && determiner !== 'the' && !figurative && !isVague(phrase)
      ? [{ relation: 'is', object: phraseValue(reading, phrase, false), loose: true, ...denied }]
      : [];
  });
}
