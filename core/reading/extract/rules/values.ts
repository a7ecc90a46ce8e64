/** Tells what kind of thing a phrase stands for. */
import { isName, type Phrase, readPhrase } from '../english/phrases.ts';
import { spelt, type Token, wordAt } from '../english/tokens.ts';
import { phraseValue, type Predicate, type Statement } from './finding.ts';
import { OCCUPATION_ENDINGS, OCCUPATIONS, PASSING } from './word-classes.ts';

export type Rule = (statement: Statement, phrase: Phrase, wording: string) => Predicate[];

export function hasClass(token: Token, ...classes: string[]): boolean {
  return classes.some((name) => token.classes.includes(`noun.${name}`));
}

export function isOccupation({ head }: Phrase): boolean {
  return OCCUPATIONS.has(head.word) || OCCUPATION_ENDINGS.test(head.word);
}

/** Whether it points at something in the conversation, or at nothing: "this one", "your idea". */
export function isVague({ determiner, head, body }: Phrase): boolean {
  if (/^(?:this|that|these|those|your|his|her|their|its|such|another)$/.test(determiner)) return true;
  return (
    !head.proper && (PASSING.has(head.word) || PASSING.has(head.noun ?? '')) && (body.length === 1 || determiner !== '')
  );
}

export function predicate(statement: Statement, relation: string, phrase: Phrase, named?: boolean): Predicate {
  return { relation, object: phraseValue(statement.reading, phrase, named) };
}

/** Whether a phrase after "in" or "from" names a place. In lower case, anything but an abstraction may. */
export function isPlace(phrase: Phrase): boolean {
  const { head, determiner, body } = phrase;
  if (isName(phrase) || (!determiner && body.some((token) => token.proper))) return true;
  if (determiner || body.length > 3 || head.type === 'number' || (head.verb?.form === 'ing' && head.word !== 'reading'))
    return false;
  if (/^(?:home|town|bed|work|school|college|university|uni|hospital|prison|class|here)$/.test(spelt(body)))
    return false;
  if (head.tags.length === 0 && hasClass(head, 'location')) return true;
  return (
    (!hasClass(head, 'feeling', 'state', 'attribute', 'time', 'event') &&
      head.noun !== null &&
      head.noun === head.word) ||
    /^(?:bath|reading|nice|split|china|turkey|wales|jersey)$/.test(head.word)
  );
}

/** "a startup called Corvane" is Corvane. */
export function byName(statement: Statement, phrase: Phrase): Phrase {
  const called = /^(?:called|named)$/.test(wordAt(statement.tokens, phrase.next));
  return (called && readPhrase(statement.tokens, phrase.next + 1)) || phrase;
}
