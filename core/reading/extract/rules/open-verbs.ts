/** Reads verbs that the vocabulary lacks. Each makes a relation of its own, with its preposition. */
import { PREPOSITIONS } from '../english/function-words.ts';
import { SOFTWARE } from '../english/kinds.ts';
import { gerund, thirdPerson } from '../english/lexicon.ts';
import { type Phrase, readPhrase } from '../english/phrases.ts';
import { isAdverb, looksNamed, skip, spanOf, wordAt } from '../english/tokens.ts';
import { REPORTING } from '../english/verbs.ts';
import { snakeCase } from '../vocabulary.ts';
import { inPhase, lasts, phaseOf } from './aspect.ts';
import type { Predicate, Statement } from './finding.ts';
import { namedAfter, readObjects } from './objects.ts';
import { EMPTY_VERBS, HABITS, MILESTONES, UNDERTAKINGS, WORK_THINGS } from './word-classes.ts';

/** "I smoke", "I quit smoking": with no object, the activity stands as one. */
function habit(statement: Statement): Predicate[] {
  const { verb } = statement;
  const phase = phaseOf(statement, 'does');
  if (!phase || !HABITS.has(verb.lemma)) return [];
  return [{ relation: 'does', object: { ...spanOf([verb.token]), name: gerund(verb.lemma), named: false }, phase }];
}

/** Whether the verb says something with this object, as "keep" does in "keep bees" and not in "keep trying". */
function isTelling(
  { verb, tokens, times }: Statement,
  prepositions: readonly string[],
  object: Phrase,
  event: boolean,
): boolean {
  const [first] = object.body;
  if (verb.lemma === 'go') return event || times.some(({ role }) => role === 'habit');
  const bareVerb = first?.verb?.form === 'base' && !object.determiner && !object.head.proper;
  if (first?.word === 'to' || (prepositions.at(-1) === 'to' && bareVerb)) return false;
  if (verb.lemma === 'keep') return object.head.verb?.form !== 'ing' && !object.determiner;
  if (verb.lemma === 'manage') return prepositions.length === 0;
  if (verb.lemma === 'write' || verb.lemma === 'read') return object.next >= tokens.length - 3;
  if (/^(?:start|get|use)$/.test(verb.lemma)) return event;
  return !EMPTY_VERBS.has(verb.lemma) && !REPORTING.has(verb.lemma);
}

export function readOpenVerb(statement: Statement): Predicate[] {
  const { verb, tokens, subject, times } = statement;
  const from = skip(tokens, verb.next, (token) => isAdverb(token) || token.when !== null);
  const at = Math.min(
    from + 2,
    skip(tokens, from, (token) => PREPOSITIONS.has(token.word) && !token.when),
  );
  const prepositions = tokens.slice(from, at).map((token) => token.word);
  const object = readPhrase(tokens, at);
  if (!object) return tokens[from]?.type !== 'word' || verb.shift ? habit(statement) : [];

  const phase = phaseOf(statement, '');
  const event = verb.tense !== 'present' && !verb.progressive && phase === null;
  const named = object.body.some(looksNamed);
  // "keeps busy" and "makes sure" have no object.
  const isThing = named || object.head.type === 'number' || (object.head.noun !== null && object.head.tags[0] !== 'JJ');
  const ofWork = subject.noun.some((token) => WORK_THINGS.has(token.word));
  if (!isThing || (subject.type === 'thing' && !ofWork) || !isTelling(statement, prepositions, object, event))
    return [];
  const found = (words: string, more: Partial<Predicate>): Predicate[] =>
    readObjects(statement, snakeCase([words, ...prepositions].join(' ')), at).map((one) => ({
      ...one,
      loose: true,
      ...more,
    }));

  if (event) {
    const dated = times.some(({ role }) => role === 'at');
    if (verb.negated || !(dated || (named && verb.lemma !== 'have') || MILESTONES.has(verb.lemma))) return [];
    const { word } = verb.token;
    return found(
      verb.tense === 'past' || word.endsWith('ed') ? word : `has ${word}`,
      ofWork ? {} : { kind: 'EPISODIC' },
    );
  }
  const undertaking = UNDERTAKINGS.has(verb.lemma);
  if (verb.progressive && verb.tense === 'present') {
    const project = object.body.some((token) => WORK_THINGS.has(token.word));
    return undertaking ? found(`is ${verb.token.word}`, project ? { kind: 'PROJECT' } : {}) : [];
  }
  // "We" with no name in sight is as often people in general.
  const general = wordAt(statement.clause.subject, 0) === 'we' && !named && !SOFTWARE.has(object.head.word);
  if (!phase || general || object.determiner === 'my' || (verb.progressive && !undertaking && !lasts(statement)))
    return [];
  const school = verb.lemma === 'teach' ? namedAfter(statement, object.next, 'works_at', ['at']) : [];
  return [...found(thirdPerson(verb.lemma), { phase }), ...inPhase(school, phase)];
}
