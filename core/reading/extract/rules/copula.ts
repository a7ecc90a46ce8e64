/** Reads "X is Y" where no wording of the vocabulary matches. */
import { isName, readPhrase } from '../english/phrases.ts';
import { isCalendarWord } from '../english/times.ts';
import { wordAt } from '../english/tokens.ts';
import { attribute, naming, reversed, valueTokens } from './attributes.ts';
import { phraseValue, type Predicate, type Statement, valueOf } from './finding.ts';
import { readObjects } from './objects.ts';
import { canBeName } from './roles.ts';
import { isPlace } from './values.ts';
import { traits } from './traits.ts';

/** "I'm in Madrid till Friday" is a stay. "I'm at Corvane now" is a job only where the talk is of jobs. */
function whereabouts(statement: Statement): Predicate[] {
  const { tokens, verb, reading, times } = statement;
  const preposition = wordAt(tokens, verb.next);
  const phrase = readPhrase(tokens, verb.next + 1);
  if (!phrase || !isName(phrase)) return [];
  const brief = times.some((when) => when.brief || when.role === 'until');
  const lasting =
    !brief &&
    (statement.has(/^(?:now|still)$/) ||
      times.some(({ role }) => role === 'now' || role === 'since' || role === 'for'));
  if (preposition !== 'in') {
    const job = lasting && (reading.topic === 'works_at' || (verb.tense === 'perfect' && preposition === 'at'));
    return job ? readObjects(statement, 'works_at', verb.next + 1) : [];
  }
  if (lasting && (reading.topic === 'lives_in' || verb.tense === 'perfect'))
    return readObjects(statement, 'lives_in', verb.next + 1);
  if (statement.subject.type === 'named' && !brief) return [];
  return isPlace(phrase) && !verb.negated ? [{ relation: 'staying_in', object: phraseValue(reading, phrase) }] : [];
}

export function readCopula(statement: Statement): Predicate[] {
  const { subject, tokens, verb } = statement;
  const word = wordAt(tokens, verb.next);
  if (subject.type === 'thing') {
    if (subject.owner) return attribute(statement, subject.owner, subject.noun, tokens, verb.next);
    const date = valueTokens(tokens, verb.next);
    const due =
      /^(?:deadline|launch|release|demo)$/.test(subject.noun.at(-1)?.word ?? '') &&
      date.some((token) => token.when ?? isCalendarWord(token.word));
    return due ? [{ relation: 'due_on', object: valueOf(statement.reading, date) }] : [];
  }
  if (word === 'my' || word === 'our') return reversed(statement);
  if (/^(?:in|at|with)$/.test(word) && !tokens[verb.next]?.when) return whereabouts(statement);
  const described = traits(statement, verb.next);
  if (described.length > 0 || subject.type === 'named' || subject.mention) return described;
  const first = tokens[verb.next];
  // "I'm knackered" looks like a name too, so one in lower case needs a greeting.
  const introduces =
    subject.type !== 'self' ||
    (first?.proper && !first.adjective) ||
    (canBeName(first) && statement.has(/^(?:hi|hey|hello|hiya)$/));
  return introduces ? naming(statement, subject, verb.next, false) : [];
}

/** "was born on 3 May 1990 in Leeds". */
export function readBirth(statement: Statement): Predicate[] {
  const { tokens, verb, reading } = statement;
  const start = tokens.findIndex((token, index) => index > verb.next && token.when !== null);
  const date = tokens
    .filter((token) => start > 0 && token.when === tokens[start]?.when)
    .slice(1)
    .filter((token) => token.word !== 'the');
  const inPlace = tokens.findIndex((token, index) => index > verb.next && token.word === 'in' && !token.when);
  const found = inPlace > 0 ? readObjects(statement, 'born_in', inPlace + 1) : [];
  const relation =
    wordAt(tokens, start) === 'on'
      ? 'born_on'
      : date.length === 1 && date[0]?.type === 'number'
        ? 'born_in_year'
        : null;
  return relation && date.length > 0 ? [...found, { relation, object: valueOf(reading, date) }] : found;
}
