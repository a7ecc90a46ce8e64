/** Checks that an object suits its relation, and picks a finer relation where the object calls for one. */
import { AUXILIARIES } from '../english/function-words.ts';
import { SOFTWARE } from '../english/kinds.ts';
import { isName, type Phrase, phraseAfter, readList } from '../english/phrases.ts';
import { numberOf } from '../english/times.ts';
import { isContent, looksNamed, spanOf, type Token, wordAt } from '../english/tokens.ts';
import { relations } from '../relations.ts';
import { describeRelation } from '../vocabulary.ts';
import { type Predicate, type Statement, valueOf } from './finding.ts';
import { changesJob, employer, livesIn, worksAs, worksAt } from './home-and-work.ts';
import { possession } from './possessions.ts';
import { readName, readRole } from './roles.ts';
import { byName, hasClass, isOccupation, isPlace, isVague, predicate, type Rule } from './values.ts';
import { WORK_THINGS } from './word-classes.ts';

const place =
  (relation: string): Rule =>
  (statement, phrase) =>
    isPlace(phrase) ? [predicate(statement, relation, phrase, true)] : [];
const person =
  (relation: string): Rule =>
  (statement, phrase) =>
    !phrase.determiner && readName(phrase.body, 0, false).length > 0
      ? [predicate(statement, relation, phrase, true)]
      : [];

const RULES: Record<string, Rule> = {
  lives_in: livesIn,
  works_at: worksAt,
  works_as: worksAs,
  has: possession,
  uses: (statement, phrase, wording) => {
    if (
      wording.startsWith('switch') &&
      isName(phrase) &&
      !SOFTWARE.has(phrase.head.word) &&
      changesJob(statement, phrase)
    )
      return employer(statement, phrase);
    return isVague(phrase) ? [] : [predicate(statement, 'uses', byName(statement, phrase))];
  },
  comes_from: place('comes_from'),
  born_in: place('born_in'),
  married_to: person('married_to'),
  in_relationship_with: person('in_relationship_with'),
  based_in: (statement, phrase) =>
    place(/self|person/.test(statement.subject.type) ? 'lives_in' : 'based_in')(statement, phrase, ''),
  staying_in: (statement, phrase) => (isName(phrase) ? [predicate(statement, 'staying_in', phrase)] : []),
  lives_on: (statement, phrase) =>
    isName(phrase) || hasClass(phrase.head, 'artifact', 'location', 'object')
      ? [predicate(statement, 'lives_on', phrase)]
      : [],
  is: (statement, phrase) =>
    isOccupation(phrase)
      ? worksAs(statement, phrase, '')
      : hasClass(phrase.head, 'person')
        ? [predicate(statement, 'is', phrase)]
        : [],
  drives: (statement, phrase) =>
    /^an?$/.test(phrase.determiner) || (isName(phrase) && phrase.determiner)
      ? [predicate(statement, 'drives', phrase)]
      : [],
  speaks: (statement, phrase) => {
    const language = phrase.body.filter(
      (token) => !/^(?:fluent|basic|decent|good|bad|terrible|conversational|native|broken)$/.test(token.word),
    );
    return language.length > 0 && (looksNamed(phrase.head) || hasClass(phrase.head, 'communication'))
      ? [{ relation: 'speaks', object: valueOf(statement.reading, language, true) }]
      : [];
  },
  also_known_as: (statement, phrase) => [
    predicate(statement, statement.subject.type === 'self' ? 'wants_to_be_called' : 'also_known_as', phrase, true),
  ],
};

/** One value that runs over an "and": "Pride and Prejudice". */
function joined(tokens: readonly Token[], [first, second]: readonly Phrase[]): Phrase[] {
  if (!first) return [];
  if (!second || second.excepted) return second ? [first, second] : [first];
  if (second.determiner || !/^(?:and|&)$/.test(wordAt(tokens, first.next)) || isName(first) !== isName(second))
    return [first];
  const body = [...first.body, ...tokens.slice(first.next, second.next)];
  return [{ ...first, ...spanOf(body), body, next: second.next }];
}

/** What the objects from `start` on say, under `relation`. */
export function readObjects(statement: Statement, relation: string, start: number, wording = ''): Predicate[] {
  const { tokens, subject } = statement;
  const list = readList(tokens, start);
  // In "the idea of sorting and grouping", the list belongs to the idea.
  if (list[0] && isVague(list[0]) && list[0].body.length > 1) return [];
  const phrases = describeRelation(relation).values === 'many' ? list : joined(tokens, list);
  return phrases.flatMap((phrase, index) => {
    // It is the subject of another verb, or a name that the last item introduced.
    if (
      AUXILIARIES.has(wordAt(tokens, phrase.next)) ||
      (relation === 'has' && index > 0 && !phrase.determiner && isName(phrase))
    )
      return [];
    const rule = Object.hasOwn(RULES, relation) ? RULES[relation] : undefined;
    const role = phrase.determiner === 'my' ? readRole(phrase.body, 0) : null;
    const name = role ? phrase.body.slice(role.next).filter((token) => statement.reading.names.has(token.start)) : [];
    const plain =
      name.length > 0
        ? { relation, object: valueOf(statement.reading, name, true) }
        : predicate(statement, relation, byName(statement, phrase));
    const bare =
      phrase.body.length === 1 &&
      (numberOf(phrase.head.word) !== null ||
        (!phrase.head.noun && phrase.head.adjective && !phrase.head.proper && !phrase.head.verb));
    const found = rule
      ? rule(statement, phrase, wording)
      : isVague(phrase) || (bare && relations.get(relation)?.values === 'many')
        ? []
        : [plain];
    const ofWork =
      subject.noun.some((token) => WORK_THINGS.has(token.word)) ||
      (relation === 'uses' &&
        statement.has(/^(?:we|our|project)$/) &&
        phrase.body.some((token) => isContent(token) && (looksNamed(token) || SOFTWARE.has(token.word))));
    const denied = phrase.excepted || phrase.determiner === 'no';
    return found.map((one) => ({
      ...(ofWork && { kind: 'PROJECT' as const }),
      ...(denied && { negated: phrase.determiner === 'no' || !statement.verb.negated }),
      ...one,
    }));
  });
}

/** What a name after one of `prepositions` adds to an affirmed clause, under `relation`. */
export function namedAfter(
  statement: Statement,
  from: number,
  relation: string,
  prepositions: readonly string[],
): Predicate[] {
  const phrase = statement.verb.negated ? null : phraseAfter(statement.tokens, from, prepositions);
  return phrase && isName(phrase) ? readObjects(statement, relation, phrase.next - phrase.body.length) : [];
}
