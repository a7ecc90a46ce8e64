/** Reads a person's own words, clause by clause. */
import type { Span } from '../../../base/spans.ts';
import { type Clause, clausesOf } from '../english/clauses.ts';
import { wordSet } from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { spanOf, type Token } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import { OWNER, type Utterance } from '../types.ts';
import { describeRelation } from '../vocabulary.ts';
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
import { readInstruction } from './instructions.ts';
import { fictionStart, isJoke, moodsOf } from './mood.ts';
import { appositions, referentsOf, remember } from './people.ts';
import { readStatement } from './predicates.ts';

const OF_JOBS = wordSet(
  'job jobs employer employers resigned quit notice hired fired redundant career role works worked working',
);
const OF_HOMES = wordSet('house flat apartment');
/** Relations whose object "it" may stand for in the next clause. */
const INSTITUTIONS = wordSet('works_at studies_at works_on');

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
  const person = reading.people.at(-1);
  thread.latest = person && (!named || person.name === named.name) && !subjects.includes(person) ? person : named;
  reading.thing = last && INSTITUTIONS.has(last.relation) ? named : null;
  for (const { relation } of found) if (relation === 'works_at' || relation === 'lives_in') reading.topic = relation;
}

/** `lead` is the small talk before the clause, whose "actually" or "last year" bears on it. */
function readClause(reading: Reading, clause: Clause, lead: readonly Token[], thread: Thread): Placed[] {
  const { tokens } = clause;
  const { self } = reading;
  const written = (clause.verb && clause.subject.length > 0 ? null : impliedCopula(clause)) ?? clause.verb;
  if (!written) {
    // The subject of a verb that comes after an aside: "Robert, who goes by Bob, lives here".
    const waiting = clause.link.includes('(') ? [] : referentsOf(reading, clause.subject);
    if (waiting.length > 0) Object.assign(thread, { subjects: waiting, verb: null, latest: waiting.at(-1) });
    return [];
  }
  const verb = sharedVerb(clause, written, thread);
  const subjects = subjectsOf(reading, clause, verb, thread);
  thread.verb = verb;
  for (const subject of subjects) if (subject.type !== 'self' && subject.type !== 'thing') remember(reading, subject);

  const words = [...lead, ...tokens];
  const times = [...new Set(words.flatMap((token) => token.when ?? []))];
  const has = (pattern: RegExp): boolean => words.some((token) => pattern.test(token.word));
  const about = (subject: Referent): Statement => ({ reading, clause, tokens, verb, times, has, subject });
  const span = spanOf(tokens.slice(tokens.findIndex((token, index) => index >= clause.start || token.when !== null)));
  const placed = (findings: readonly Finding[], subjectMention: Span | null = null): Placed[] =>
    findings.map((finding) => ({ span, ...finding, times, subjectMention }));

  const found = subjects.flatMap((subject) => placed(readStatement(about(subject)), subject.mention));
  found.push(...placed(parting(clause, verb, subjects, self)));
  if (subjects.length === 0 && verb.lemma === 'be' && verb.tense === 'present' && !verb.modal) {
    const values = reversed(about(referent('', 'thing')));
    found.push(...placed(values.map((one) => ({ subject: self.name, negated: verb.negated, ...one }))));
  }
  if (thread.denied && found.length === 0) found.push(...placed(correction(reading, clause, verb, thread.denied)));
  carryOver(reading, thread, subjects, found);
  return found;
}

function leadOf(before: Clause | undefined): Token[] {
  if (!before?.verb) return before?.tokens.slice(-8) ?? [];
  return before.subject.length === 0 && before.tokens.length <= 4 ? before.tokens.filter((token) => !token.when) : [];
}

function readSentence(reading: Reading, sentence: Sentence, isOwn: (token: Token) => boolean): Placed[] {
  const clauses = clausesOf(sentence.tokens);
  const moods = moodsOf(sentence, clauses);
  const thread: Thread = { subjects: null, verb: null, infinitive: false, latest: null, denied: null };
  const positions = new Map(sentence.tokens.map((token, index) => [token, index]));
  const found = clauses.flatMap((clause, index) => {
    const [before, mood] = [clauses[index - 1], moods[index]];
    const opening = clause.tokens[clause.start] ?? clause.tokens[0];
    if (mood === 'unreal' || !opening || !isOwn(opening) || !isOwn(clause.verb?.token ?? opening)) {
      Object.assign(thread, { subjects: [], latest: null });
      return [];
    }
    noteTopic(reading, clause.tokens);
    const beside = clause.tokens
      .filter(isOwn)
      .flatMap((token) => appositions(reading, sentence.tokens, positions.get(token) ?? 0));
    const request = mood === 'asserted' || /^(?:can|could|would)$/.test(opening.word);
    const orders = request ? readInstruction(reading, clause, before) : [];
    const stated =
      mood === 'asserted' && orders.length === 0
        ? readClause(reading, withDenial(clause, before), leadOf(before), thread)
        : [];

    const span = spanOf(clause.tokens);
    const named = beside.at(-1)?.object;
    if (named && named.end >= span.end) {
      const met = reading.people.findLast(({ name }) => name === named.name);
      thread.latest = met ?? remember(reading, referent(named.name, 'person', { mention: named }));
    }
    const undated = [...beside, ...orders].map((one): Placed => ({ span, ...one, times: [], subjectMention: null }));
    return [...undated, ...stated];
  });
  const rollsEyes = sentence.tokens.some((token) => token.word === '🙄' || token.word === '😒');
  return rollsEyes ? found.filter(({ relation }) => relation !== 'likes') : found;
}

export function readSpeech(utterance: Utterance, sentences: readonly Sentence[], quoted: ReadonlySet<Token>): Placed[] {
  const self = referent(utterance.speaker?.trim() || OWNER, 'self');
  const reading: Reading = { text: utterance.text, self, people: [], names: new Set(), thing: null, topic: null };
  const fiction = fictionStart(sentences);
  const isOwn = (token: Token): boolean => token.start < fiction && !quoted.has(token);
  return sentences.flatMap((sentence, index) =>
    sentence.english && !isJoke(sentence, sentences[index + 1]) ? readSentence(reading, sentence, isOwn) : [],
  );
}
