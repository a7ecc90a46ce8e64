/** Where someone lives and works. Each holds one value, so a wrong object would displace the right one. */
import { ARTICLES } from '../english/function-words.ts';
import { SOFTWARE } from '../english/kinds.ts';
import { isName, type Phrase, phraseAfter, readPhrase } from '../english/phrases.ts';
import { wordAt } from '../english/tokens.ts';
import { roles } from '../relations.ts';
import type { Predicate, Statement } from './finding.ts';
import { byName, hasClass, isOccupation, isPlace, isVague, predicate, type Rule } from './values.ts';
import { DWELLINGS } from './word-classes.ts';

/** Whether "moved to X" or "switched to X" is said of an employer. */
export function changesJob({ tokens, clause, reading }: Statement, phrase: Phrase): boolean {
  const job = phraseAfter(tokens, phrase.next, ['as']);
  if (job) return isOccupation(job);
  return reading.topic === 'works_at' && !clause.link.includes('and') && wordAt(tokens, phrase.next) !== 'for';
}

export const livesIn: Rule = (statement, given, wording) => {
  const phrase = byName(statement, given);
  const moving = !/^(?:live|reside|be)\b/.test(wording) && wording !== '';
  const words = phrase.body.map((token) => token.word);
  if (words.some((word) => SOFTWARE.has(word)) && !changesJob(statement, phrase))
    return moving ? [predicate(statement, 'uses', phrase)] : [];
  const place = phraseAfter(statement.tokens, phrase.next, ['in', 'near', 'outside']);
  const town = place && isPlace(place) ? [predicate(statement, 'lives_in', place, true)] : [];
  if (phrase.body[0]?.type === 'number' || /^(?:street|st|road|rd|avenue|ave|lane)$/.test(phrase.head.word))
    return words.length > 1 ? [predicate(statement, 'lives_on', phrase), ...town] : [];
  const charted = hasClass(phrase.head, 'location');
  if (moving && !charted && isName(phrase) && changesJob(statement, phrase)) return worksAt(statement, phrase, wording);
  if (isPlace(phrase) && (!moving || isName(phrase) || (charted && phrase.head.word.length < 8)))
    return [predicate(statement, 'lives_in', phrase, true)];
  const home =
    DWELLINGS.has(phrase.head.word) && !wording.endsWith('near') ? [predicate(statement, 'lives_in_home', phrase)] : [];
  const of = phrase.body.findLastIndex((token) => token.word === 'of');
  const part = of > 0 ? readPhrase(phrase.body, of + 1) : null;
  if (part && isName(part)) return [predicate(statement, 'lives_in', part, true)];
  return home.length > 0 || !moving ? [...town, ...home] : home;
};

export function employer(statement: Statement, given: Phrase | null): Predicate[] {
  const phrase = given && byName(statement, given);
  if (
    !phrase ||
    isVague(phrase) ||
    (phrase.head.type === 'number' && phrase.body.length === 1) ||
    (phrase.determiner === 'my' && !roles.has(phrase.head.word))
  )
    return [];
  if (
    !phrase.head.proper &&
    /^(?:home|night|free|money|hours?|living|pace|desk|scale|speed|work|office|heart|least|present)$/.test(
      phrase.head.word,
    )
  )
    return [];
  const second =
    statement.has(/^(?:also|too|part-time|side|second)$/) || statement.times.some(({ role }) => role === 'habit');
  const named = isName(phrase) || !phrase.determiner;
  return [predicate(statement, second && !statement.verb.negated ? 'also_works_at' : 'works_at', phrase, named)];
}

export const worksAt: Rule = (statement, phrase, wording) => {
  if (wording === 'leave' && hasClass(phrase.head, 'location'))
    return statement.times.some(({ brief }) => brief) ? [] : [predicate(statement, 'lives_in', phrase, true)];
  if (/^(?:leave|quit|join)$/.test(wording)) {
    // "I left Nell a note" leaves nothing.
    if (ARTICLES.has(wordAt(statement.tokens, phrase.next))) return [];
    const ofJob = statement.reading.topic === 'works_at' && wording !== 'quit';
    if (SOFTWARE.has(phrase.head.word) && !ofJob && wordAt(statement.tokens, phrase.next) !== 'as')
      return [predicate(statement, 'uses', phrase)];
    const club = phrase.body.some(({ word }) =>
      /^(?:club|gym|choir|society|group|band|union|party|runners|league|association|church)$/.test(word),
    );
    if (club) return [predicate(statement, 'member_of', phrase)];
    if (
      /^(?:for|on|at)$/.test(wordAt(statement.tokens, phrase.next)) &&
      !statement.tokens[phrase.next]?.when &&
      wording === 'join'
    )
      return [];
  }
  const job = phraseAfter(statement.tokens, phrase.next, ['as']);
  const found = employer(statement, phrase);
  const next = wording === 'leave' || wording === 'quit' ? phraseAfter(statement.tokens, phrase.next, ['for']) : null;
  if (next && isName(next))
    return [{ ...predicate(statement, 'works_at', next), phase: 'began', negated: false }, ...found];
  return job && found[0]?.relation === 'works_at' ? [...found, predicate(statement, 'works_as', job, false)] : found;
};

export const worksAs: Rule = (statement, phrase) => {
  if (!isOccupation(phrase) && phrase.head.known && !hasClass(phrase.head, 'person')) return [];
  const second = statement.has(/^(?:also|too|side)$/);
  const at = phraseAfter(statement.tokens, phrase.next, ['at', 'for', 'with']);
  const firm = at && (isName(at) || wordAt(statement.tokens, phrase.next) === 'at') ? employer(statement, at) : [];
  return [predicate(statement, second ? 'is' : 'works_as', phrase, false), ...(statement.verb.negated ? [] : firm)];
};
