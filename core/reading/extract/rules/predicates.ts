/** Turns one asserted clause into findings, by its verb's wording. */
import { wordSet } from '../english/function-words.ts';
import { phraseAfter, readPhrase } from '../english/phrases.ts';
import { isCalendarWord } from '../english/times.ts';
import { spelt, type Token, wordAt, type When } from '../english/tokens.ts';
import { type Match, matchWording } from '../english/wordings.ts';
import { describeRelation } from '../vocabulary.ts';
import { denied, inPhase, lasts, phaseOf } from './aspect.ts';
import { naming } from './attributes.ts';
import { readBirth, readCopula } from './copula.ts';
import { traits } from './traits.ts';
import { type Finding, type Predicate, type Statement, valueOf } from './finding.ts';
import { namedAfter, readObjects } from './objects.ts';
import { readOpenVerb } from './open-verbs.ts';
import { readRole } from './roles.ts';

/** What a second phrase adds, as in "I study law at Durham": a relation, and the prepositions that lead to it. */
const FURTHER = new Map([
  ['works_in', ['works_at', 'at', 'for']],
  ['works_on', ['works_at', 'at']],
  ['lives_with', ['lives_in', 'in']],
  ['lives_on', ['lives_in', 'in']],
  ['studies', ['studies_at', 'at']],
]);
/** Relations that only a person or a firm has, which shows their subject to be a name. */
const PERSONAL = wordSet(`works_at works_as lives_in based_in studies_at likes dislikes allergic_to plays speaks
  married_to born_on born_in born_in_year has_diet`);
const OF_THINGS = wordSet('uses runs_on built_with depends_on due_on based_in');
/** What "was" puts in the past for good. Of most other things it only tells how they once seemed. */
const FORMER_STATES = wordSet('works_as works_at has_diet');
const CHANGE = /^(?:now|nowadays|actually|sorry|correction|oops|meant?|instead|new|again)$/;
const DOUBT = /^(?:maybe|perhaps|hopefully|supposedly|allegedly|someday)$/;

/** The index at which the object of one of `prepositions` starts, after the object at `start`. */
function secondObject(tokens: readonly Token[], start: number, prepositions: readonly string[]): number | null {
  const phrase = phraseAfter(tokens, readPhrase(tokens, start)?.next ?? start, prepositions);
  return phrase && phrase.next - phrase.body.length - (phrase.determiner ? 1 : 0);
}

function readState(statement: Statement, { relation, words, next }: Match): Predicate[] | null {
  const { verb, tokens } = statement;
  const phase = phaseOf(statement, relation);
  if (!phase)
    return relation === 'lives_in' && verb.tense === 'present' ? readObjects(statement, 'staying_in', next) : null;
  const [further, ...prepositions] = FURTHER.get(relation) ?? [];
  const more = further ? namedAfter(statement, readPhrase(tokens, next)?.next ?? next, further, prepositions) : [];
  const worse = relation === 'prefers' && !verb.negated ? secondObject(tokens, next, ['to', 'over']) : null;
  const passedOver = worse === null ? [] : denied(readObjects(statement, relation, worse));
  return inPhase([...readObjects(statement, relation, next, words), ...more, ...passedOver], phase);
}

/** To say that one left or quit is news about the present, so it is a denial, where "used to" is only history. */
function readChange(statement: Statement, { relation, words, next, phase }: Match): Predicate[] | null {
  const { verb, tokens } = statement;
  // "I'm moving to Oslo" is a plan, and "I didn't move" no change.
  if (verb.progressive || verb.negated || verb.shift === 'used') return [];
  if (verb.tense === 'present' && verb.lemma !== 'be') return relation === 'has' ? null : [];
  const objects = readObjects(statement, relation, next, words);
  if (phase === 'began') return inPhase(objects, 'began');
  const ended = inPhase(denied(objects), 'ended');
  const destination = words.endsWith(' from') ? secondObject(tokens, next, ['to']) : null;
  const begun = destination === null ? [] : inPhase(readObjects(statement, relation, destination, words), 'began');
  const supersedes = begun.some((one) => describeRelation(one.relation).values !== 'many');
  return supersedes ? begun : [...begun, ...ended];
}

/** Null where the wording does not have its listed sense here. */
function readWording(statement: Statement, match: Match): Predicate[] | null {
  const { verb, tokens, subject, reading } = statement;
  const { relation, phase, next } = match;
  if (subject.type === 'thing' && !OF_THINGS.has(relation)) return null;
  if (relation === 'is_named')
    return (verb.tense === 'present') === (phase === 'holds') ? naming(statement, subject, next, true) : [];
  if (relation !== 'due_on') return phase === 'holds' ? readState(statement, match) : readChange(statement, match);
  const date = tokens
    .slice(next)
    .filter((token) => token.when ?? (isCalendarWord(token.word) || token.type === 'number'));
  return date.length > 0 && date.length < 8 ? [{ relation, object: valueOf(reading, date) }] : [];
}

/** Verbs that stand for "be" or "have" with a change: "went vegan", "turned 40", "got a puppy". */
function readBecoming(statement: Statement): Predicate[] {
  const { verb, tokens, subject } = statement;
  if (verb.tense === 'present' || verb.negated) return [];
  if (verb.lemma === 'turn' || verb.lemma === 'become') return traits(statement, verb.next);
  if (verb.lemma === 'go') return traits(statement, verb.next).filter(({ relation }) => relation !== 'is_aged');
  if (verb.lemma === 'change' && wordAt(tokens, verb.next) === 'to' && subject.type === 'thing') {
    return readCopula({ ...statement, verb: { ...verb, next: verb.next + 1 } });
  }
  const got = verb.lemma === 'get' ? readPhrase(tokens, verb.next) : null;
  return got && got.determiner !== 'my' && readRole([got.head], 0) ? readObjects(statement, 'has', verb.next) : [];
}

function readBe(statement: Statement): Predicate[] {
  const { verb } = statement;
  if (verb.progressive) return [];
  const found = readCopula(statement);
  if (verb.shift) return inPhase(found, verb.shift === 'began' ? 'began' : 'ended');
  if (verb.tense === 'present' || (verb.tense === 'perfect' && lasts(statement))) return found;
  return verb.negated
    ? []
    : inPhase(
        found.filter(({ relation }) => FORMER_STATES.has(relation)),
        'ended',
      );
}

/** "can't stand" and "don't care for", whose denial is part of the wording. */
function readIdiom(statement: Statement): Predicate[] | null {
  const { verb, tokens } = statement;
  if (!verb.negated || verb.tense !== 'present' || (verb.modal ?? 'can') !== 'can') return null;
  if (verb.modal && verb.lemma === 'have') return readObjects(statement, 'eats', verb.next);
  const idiom = matchWording(`${verb.modal ? 'cannot' : 'not'} ${verb.lemma}`, tokens, verb.next);
  return idiom && readObjects(statement, idiom.relation, idiom.next).map((one) => ({ ...one, negated: false }));
}

function readPredicate(statement: Statement): Predicate[] {
  const { verb, tokens, subject } = statement;
  const idiom = readIdiom(statement);
  if (idiom) return idiom;
  const ability = verb.negated ? /^(?:eat|drink|speak|swim|drive)$/ : /^(?:speak|play)$/;
  if (verb.modal && !(verb.modal === 'can' && ability.test(verb.lemma))) return [];
  const passive = verb.lemma === 'be' ? wordAt(tokens, verb.next) : '';
  if (passive === 'born') return readBirth(statement);
  if (passive === 'called' || passive === 'named')
    return verb.tense === 'present' ? naming(statement, subject, verb.next + 1, true) : [];
  const became = readBecoming(statement);
  if (became.length > 0) return inPhase(became, 'began');

  const match = matchWording(verb.lemma, tokens, verb.next);
  const listed = match && readWording(statement, match);
  if (verb.lemma === 'be') return listed ?? readBe(statement);
  // A listed wording that turned its object down has spoken.
  return listed && (listed.length > 0 || readPhrase(tokens, match.next)) ? listed : readOpenVerb(statement);
}

function liesAhead({ verb, times, subject, tokens }: Statement): boolean {
  const dateIsValue = verb.lemma === 'be' && (subject.type === 'thing' || wordAt(tokens, verb.next) === 'due');
  const planning = verb.tense === 'present' && verb.progressive;
  const ahead = ({ role, side, brief }: When): boolean =>
    role === 'at' && (side === 'future' || (side === 'either' && !brief && planning));
  return !dateIsValue && times.some(ahead);
}

export function readStatement(statement: Statement): Finding[] {
  const { verb, subject, times, tokens, has } = statement;
  // "I didn't use to like it" and "I haven't stopped" say too weakly how things are now.
  if (liesAhead(statement) || has(DOUBT) || (verb.negated && verb.shift && !has(/^longer$/))) return [];
  const anyMore = /\bany(?:more| more| longer)\b/.test(spelt(tokens));
  const changed = has(CHANGE) || times.some(({ role }) => role === 'now');
  const showsName = ({ relation, subject: other }: Predicate): boolean =>
    other !== undefined || (PERSONAL.has(relation) && verb.token.verb?.form !== 'base');
  const found = readPredicate(statement);
  return (subject.type === 'doubtful' ? found.filter(showsName) : found).map((one) => {
    const { negated = verb.negated || verb.shift === 'ended', phase: given = 'holds' } = one;
    const phase = negated && anyMore ? 'ended' : given === 'holds' && changed && !negated ? 'began' : given;
    return { subject: subject.name, ...one, negated, phase };
  });
}
