/** Reads a person's own words, clause by clause, for the triples that index them. */
import type { Span } from '../../../base/spans.ts';
import { type Clause, clausesOf } from '../english/clauses.ts';
import { wordSet } from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { isContent, spanOf, type Token } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import { describeRelation } from '../vocabulary.ts';
import { noteThings, remember, resolvePronouns } from './antecedents.ts';
import type { Part } from './assertions.ts';
import { reversed } from './attributes.ts';
import {
  correction,
  impliedCopula,
  missingSubjects,
  parting,
  sharedVerb,
  type Thread,
  withDenial,
} from './ellipsis.ts';
import { type Finding, type Placed, type Reading, referent, type Referent, type Statement } from './finding.ts';
import { moodsOf } from './mood.ts';
import { appositions, referentsOf } from './people.ts';
import { readStatement } from './predicates.ts';

const OF_JOBS = wordSet(
  'job jobs employer employers resigned quit notice hired fired redundant career role works worked working',
);
const OF_HOMES = wordSet('house flat apartment');

function noteTopic(reading: Reading, tokens: readonly Token[]): void {
  for (const { word } of tokens) {
    if (OF_JOBS.has(word)) reading.topic = 'works_at';
    else if (OF_HOMES.has(word)) reading.topic = 'lives_in';
  }
}

function subjectsOf(reading: Reading, clause: Clause, verb: VerbGroup, thread: Thread): Referent[] {
  const given = clause.subject.length > 0 && verb.token === clause.verb?.token;
  if (!given && clause.link.at(-1) === 'that') return [];
  if (!given && clause.link.some((word) => word === 'who' || word === 'which'))
    return thread.latest ? [thread.latest] : [];
  const subjects = given ? referentsOf(reading, clause.subject) : missingSubjects(clause, verb, thread, reading.self);
  if (given || subjects.length > 0) thread.subjects = subjects;
  return subjects;
}

/** Keeps what later clauses may refer back to. */
function carryOver(reading: Reading, thread: Thread, subjects: readonly Referent[], found: readonly Placed[]): void {
  const correctable = (relation: string): boolean =>
    describeRelation(relation).values !== 'many' || relation === 'allergic_to';
  thread.denied = found.findLast(({ negated, relation }) => negated && correctable(relation)) ?? null;
  const last = found.findLast(({ object }) => object.named);
  const named = last ? referent(last.object.name, 'named', { mention: last.object }) : null;
  const person = reading.people.findLast(({ sentence }) => sentence === reading.sentence);
  const isSubject = subjects.some(({ name }) => name === person?.name);
  thread.latest = person && (!named || person.name === named.name) && !isSubject ? person : named;
  for (const { relation } of found) if (relation === 'works_at' || relation === 'lives_in') reading.topic = relation;
}

type Read = Pick<Part, 'verb' | 'subjects' | 'found'>;

/** `lead` is the small talk before the clause, whose "actually" or "last year" bears on it. */
function readClause(reading: Reading, clause: Clause, lead: readonly Token[], thread: Thread): Read {
  const { tokens } = clause;
  const { self } = reading;
  const written = (clause.verb && clause.subject.length > 0 ? null : impliedCopula(clause)) ?? clause.verb;
  if (!written) {
    // The subject of a verb that comes after an aside: "Robert, who goes by Bob, lives here".
    const waiting = clause.link.includes('(') ? [] : referentsOf(reading, clause.subject);
    if (waiting.length > 0) Object.assign(thread, { subjects: waiting, verb: null, latest: waiting.at(-1) });
    return { verb: null, subjects: waiting, found: [] };
  }
  const verb = sharedVerb(clause, written, thread);
  const subjects = subjectsOf(reading, clause, verb, thread);
  thread.verb = verb;
  for (const subject of subjects) if (subject.type !== 'self' && subject.type !== 'thing') remember(reading, subject);

  const words = [...lead, ...tokens];
  const times = [...new Set(words.flatMap((token) => token.when ?? []))];
  const has = (pattern: RegExp): boolean => words.some((token) => pattern.test(token.word));
  const about = (subject: Referent): Statement => ({ reading, clause, tokens, verb, times, has, subject });
  const placed = (findings: readonly Finding[], subjectMention: Span | null = null): Placed[] =>
    findings.map((finding) => ({ ...finding, times, subjectMention }));

  const isHere = ({ origin }: Referent): boolean => (origin?.turn ?? null) === null;
  const found = subjects.flatMap((one) => placed(readStatement(about(one)), isHere(one) ? one.mention : null));
  found.push(...placed(parting(clause, verb, subjects, self)));
  if (subjects.length === 0 && verb.lemma === 'be' && verb.tense === 'present' && !verb.modal) {
    const values = reversed(about(referent('', 'thing')));
    found.push(...placed(values.map((one) => ({ subject: self.name, negated: verb.negated, ...one }))));
  }
  if (thread.denied && found.length === 0) found.push(...placed(correction(reading, clause, verb, thread.denied)));
  noteThings(reading, clause, verb, subjects, found);
  carryOver(reading, thread, subjects, found);
  return { verb, subjects, found };
}

function leadOf(before: Clause | undefined): Token[] {
  if (!before?.verb) return before?.tokens.slice(-8) ?? [];
  return before.subject.length === 0 && before.tokens.length <= 4 ? before.tokens.filter((token) => !token.when) : [];
}

/** Whether it has a pronoun that stands for nothing known: "it", or "that" with no noun after it. */
function points(reading: Reading, { tokens }: Clause): boolean {
  return tokens.some(
    (token, index) =>
      !reading.meant.has(token) &&
      (/^(?:it|they|them)$/.test(token.word) ||
        (/^th(?:is|at)$/.test(token.word) && !token.when && !isContent(tokens[index + 1]))),
  );
}

/** A sentence's clauses, and who is named in it beside a role, which even a question takes for granted. */
export function readSentence(
  reading: Reading,
  sentence: Sentence,
  places: ReadonlyMap<Token, number>,
  isOwn: (token: Token) => boolean,
): { parts: Part[]; named: ReturnType<typeof appositions> } {
  const clauses = clausesOf(sentence.tokens);
  const moods = moodsOf(sentence, clauses);
  const thread: Thread = { subjects: null, verb: null, infinitive: false, latest: null, denied: null };
  const named: ReturnType<typeof appositions> = [];
  const parts = clauses.map((clause, index): Part => {
    const before = clauses[index - 1];
    const opening = clause.tokens[clause.start] ?? clause.tokens[0];
    const own = opening !== undefined && isOwn(opening) && isOwn(clause.verb?.token ?? opening);
    const mood = own ? (moods[index] ?? 'unreal') : 'quoted';
    const and = clause.subject.findIndex(({ word }) => word === 'and');
    if (and > 0) for (const token of clause.subject) reading.paired.add(token);
    reading.clause = spanOf(clause.tokens);
    if (own) resolvePronouns(reading, clause);
    const unread = { clause, mood, verb: clause.verb, subjects: [], found: [], points: points(reading, clause) };
    if (mood === 'unreal' || mood === 'quoted') {
      Object.assign(thread, { subjects: [], latest: null });
      Object.assign(reading, { thing: null, place: null });
      return unread;
    }
    noteTopic(reading, clause.tokens);
    const beside = clause.tokens
      .filter(isOwn)
      .flatMap((token) => appositions(reading, sentence.tokens, places.get(token) ?? 0));
    named.push(...beside);
    const read = mood === 'asserted' ? readClause(reading, withDenial(clause, before), leadOf(before), thread) : null;
    if (!read) Object.assign(reading, { thing: null, place: null });
    const last = beside.at(-1)?.object;
    if (last && last.end >= reading.clause.end) thread.latest = referent(last.name, 'person', { mention: last });
    return { ...unread, ...read };
  });
  return { parts, named };
}
