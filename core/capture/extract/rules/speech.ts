/** Reads a person's own words, clause by clause. */
import type { Span } from '../../../text/spans.ts';
import { type Clause, clausesOf } from '../english/clauses.ts';
import { isName, readPhrase } from '../english/phrases.ts';
import type { Sentence } from '../english/sentences.ts';
import type { When } from '../english/times.ts';
import { spanOf, type Token, wordAt } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import { matchWording } from '../english/wordings.ts';
import { relations } from '../relations.ts';
import { OWNER, type Utterance } from '../types.ts';
import { describeRelation } from '../vocabulary.ts';
import { reversed } from './copula.ts';
import { type Finding, phraseValue, type Reading, type Referent, referent, type Statement } from './finding.ts';
import { readInstruction } from './instructions.ts';
import { fictionStart, isJoke, type Mood, moodsOf } from './mood.ts';
import { appositions, canBeName, referentsOf, remember } from './people.ts';
import { readStatement } from './predicates.ts';
import { DIETS } from './word-classes.ts';

export interface Placed extends Finding {
  span: Span;
  times: readonly When[];
  /** Where the text names its subject. */
  subjectMention: Span | null;
}

/** With no subject, a verb in its base form is mostly an order. These are not. */
const STATES = /^(?:likes|dislikes|prefers|lives_in|works_at|works_as|speaks)$/;

/** Whether a clause that opens with its verb leaves out "I". */
function leavesOutSelf({ tokens, start }: Clause, verb: VerbGroup): boolean {
  const form = verb.token.verb?.form;
  if (
    verb.tense !== 'present' ||
    verb.shift ||
    verb.modal === 'can' ||
    (/^(?:am|have)$/.test(wordAt(tokens, start)) && tokens[start]?.word !== verb.token.word)
  )
    return true;
  if (verb.lemma === 'be') return verb.token.word === 'am';
  const match = matchWording(verb.lemma, tokens, verb.next);
  if (!match || form === 's') return false;
  if (form === 'ing') {
    const now = tokens.some(({ word, when }) => /^(?:now|currently|still)$/.test(word) || when !== null);
    return now && (relations.get(match.relation)?.ongoing ?? false);
  }
  // "love the new title" praises what was just shown.
  const pointing = /^(?:likes|dislikes)$/.test(match.relation) && readPhrase(tokens, match.next)?.determiner === 'the';
  const order = /^(?:enjoy|speak)$/.test(verb.lemma) && start === 0;
  return (
    (STATES.test(match.relation) || (verb.negated && /^(?:eats|drinks|has)$/.test(match.relation))) &&
    !pointing &&
    !order
  );
}

/** "allergic to nuts" and "vegan here" leave out "I am". */
function impliedCopula({ tokens, start }: Clause): VerbGroup | null {
  const negated = wordAt(tokens, start) === 'not';
  const next = start + (negated ? 1 : 0);
  const token = tokens[next];
  const match = matchWording('be', tokens, next);
  const states = match
    ? /^be (?:allergic to|intolerant to|fan of|based in|born in|obsessed with)$/.test(match.words) ||
      (negated && match.words === 'be into') ||
      (match.words === 'be from' && tokens.some(({ word }) => word === 'originally'))
    : token?.word === 'born' ||
      (DIETS.has(token?.word ?? '') &&
        (wordAt(tokens, next + 1) === 'here' || tokens[next + 1]?.when?.role === 'since'));
  const moved = /^(?:at|in|with)$/.test(token?.word ?? '') && tokens.some(({ word }) => word === 'now');
  return token && (states || moved)
    ? { lemma: 'be', token, next, tense: 'present', progressive: false, negated, modal: null, shift: null }
    : null;
}

function timesOf(tokens: readonly Token[]): When[] {
  return [...new Set(tokens.flatMap((token) => token.when ?? []))];
}

function noteTopic(reading: Reading, tokens: readonly Token[]): void {
  for (const { word, verb } of tokens) {
    if (/^(?:jobs?|employers?|resigned|quit)$/.test(word) || (verb?.lemma === 'work' && word !== 'work'))
      reading.topic = 'works_at';
    else if (word === 'house' || word === 'flat' || word === 'apartment') reading.topic = 'lives_in';
  }
}

/** What one clause hands to the next. */
interface Thread {
  subjects: Referent[] | null;
  verb: VerbGroup | null;
  /** Whether the last clause ended in an infinitive, which a bare verb would go on with: "to move and work". */
  infinitive: boolean;
  /** The last one named, for "who" and "which". */
  latest: Referent | null;
  /** What the last clause denied, which "it's X" puts right. */
  denied: Placed | null;
}

function subjectsOf(reading: Reading, clause: Clause, verb: VerbGroup, thread: Thread): Referent[] {
  if (clause.link.some((word) => word === 'who' || word === 'which') && clause.subject.length === 0)
    return thread.latest ? [thread.latest] : [];
  if (clause.link.at(-1) === 'that' && clause.subject.length === 0) return [];
  if (clause.subject.length > 0 && clause.verb === verb)
    return (thread.subjects = referentsOf(reading, clause.subject));
  const selfForm = verb.token.verb?.form === 'base' && thread.verb?.token.verb?.form === 's';
  const inherited =
    thread.subjects &&
    !selfForm &&
    (thread.verb
      ? clause.link.includes('and') || clause.link.includes('but') || thread.subjects[0]?.type !== 'self'
      : thread.subjects.length > 0);
  if (
    inherited &&
    thread.subjects &&
    (thread.subjects[0]?.type !== 'self' || (verb.token.verb?.form !== 's' && verb.token.word !== 'is'))
  )
    return thread.subjects;
  const listing =
    thread.subjects?.[0]?.type === 'self' &&
    matchWording(verb.lemma, clause.tokens, verb.next) !== null &&
    verb.token.verb?.form === 'base' &&
    !/^(?:do|use|have|go|visit)$/.test(verb.lemma);
  return clause.verb !== verb || listing || leavesOutSelf(clause, verb) ? (thread.subjects = [reading.self]) : [];
}

function readClause(reading: Reading, clause: Clause, lead: readonly Token[], thread: Thread): Placed[] {
  const { tokens } = clause;
  let verb = (clause.verb && clause.subject.length > 0 ? null : impliedCopula(clause)) ?? clause.verb;
  if (!verb) {
    const named = referentsOf(reading, clause.subject);
    if (named.length > 0 && !clause.link.includes('('))
      Object.assign(thread, { subjects: named, verb: null, latest: named.at(-1) });
    return [];
  }
  // In "I used to live in Rome and work at Fiat", the second verb shares the first one's "used to".
  const shares =
    clause.subject.length === 0 &&
    clause.link.join() !== ',' &&
    /^(?:and|or)$/.test(clause.link.at(-1) ?? '') &&
    clause.start === 0 &&
    verb.token === tokens[0] &&
    verb.token.verb?.form === 'base' &&
    verb.tense === 'present';
  const before = thread.verb;
  if (shares && before) {
    const listed = STATES.test(matchWording(verb.lemma, tokens, verb.next)?.relation ?? '');
    const planned =
      thread.infinitive || (!listed && (before.tense !== 'present' || before.progressive) && !before.shift);
    verb = {
      ...verb,
      modal: planned ? 'would' : before.modal === 'can' ? null : before.modal,
      shift: before.shift === 'used' ? 'used' : null,
      negated: clause.link.includes('or') && before.negated,
    };
  }
  const subjects = subjectsOf(reading, shares ? { ...clause, verb } : clause, verb, thread);
  thread.verb = verb;
  thread.infinitive =
    (shares && thread.infinitive) ||
    tokens.some(
      (token, index) =>
        index >= verb.next &&
        token.word === 'to' &&
        tokens[index + 1]?.verb?.form === 'base' &&
        !tokens[index + 1]?.proper &&
        verb.lemma !== 'move' &&
        verb.lemma !== 'be',
    );
  for (const subject of subjects) if (subject.type !== 'self' && subject.type !== 'thing') remember(reading, subject);
  const words = [...lead, ...tokens];
  const times = timesOf(words);
  const base = {
    reading,
    clause,
    tokens,
    verb,
    times,
    has: (pattern: RegExp) => words.some((token) => pattern.test(token.word)),
  };
  const body = tokens.slice(Math.min(clause.start, tokens.findIndex((token) => token.when !== null) >>> 0));
  const span = spanOf(body);
  const place =
    (subject: Referent) =>
    (finding: Finding): Placed => ({ span, ...finding, times, subjectMention: subject.mention });
  const found = subjects.flatMap((subject) => readStatement({ ...base, subject }).map(place(subject)));
  found.push(...partings(clause, verb, subjects, reading.self).map(place(reading.self)));
  if (subjects.length === 0 && verb.lemma === 'be' && verb.tense === 'present' && !verb.modal) {
    const statement: Statement = { ...base, subject: referent('', 'thing') };
    found.push(
      ...reversed(statement).map((one) =>
        place(reading.self)({ subject: reading.self.name, negated: verb.negated, ...one }),
      ),
    );
  }
  const { denied } = thread;
  if (denied && found.length === 0 && verb.lemma === 'be' && !verb.negated && wordAt(clause.subject, 0) === 'it') {
    // "My name isn't Tom, it's Tim."
    const right = readPhrase(tokens, verb.next);
    const fits =
      right &&
      (denied.object.named
        ? isName(right) || canBeName(right.head)
        : !right.determiner && (right.head.noun !== null || !right.head.adjective));
    if (right && fits)
      found.push({
        ...denied,
        span,
        object: phraseValue(reading, right, denied.object.named),
        negated: false,
        phase: 'began',
      });
  }
  thread.denied =
    found.findLast(
      ({ negated, relation }) =>
        negated && (describeRelation(relation).values !== 'many' || relation === 'allergic_to'),
    ) ?? null;
  const last = found.findLast(({ object }) => object.named);
  const named = last ? referent(last.object.name, 'named', { mention: last.object }) : null;
  const person = reading.people.at(-1);
  thread.latest = person && (!named || person.name === named.name) && !subjects.includes(person) ? person : named;
  reading.thing = last && /^(?:works_at|studies_at|works_on)$/.test(last.relation) ? named : null;
  for (const { relation } of found) if (relation === 'works_at' || relation === 'lives_in') reading.topic = relation;
  return found;
}

/** "…but I'm not" and "…but I don't anymore" deny the clause before, which is read again in that light. */
function withEllipsis(clause: Clause, before: Clause | undefined): Clause {
  const words = clause.tokens
    .slice(clause.start)
    .map((token) => token.word)
    .join(' ');
  if (
    !before?.verb ||
    wordAt(before.subject, 0) !== 'i' ||
    before.verb.negated ||
    before.verb.modal ||
    !/^i (?:am|do) not(?: really| anymore| now| actually| after all)?$/.test(words)
  )
    return clause;
  return {
    ...before,
    tokens: [...before.tokens, ...clause.tokens],
    verb: { ...before.verb, tense: 'present', shift: null, negated: true },
  };
}

/** "Arun and I broke up" ends what "I broke up with Arun" does. */
function partings({ tokens }: Clause, verb: VerbGroup, subjects: readonly Referent[], self: Referent): Finding[] {
  const other = subjects.length === 2 && subjects.includes(self) ? subjects.find((one) => one !== self) : undefined;
  const words = tokens
    .slice(verb.next - 1, verb.next + 1)
    .map((token) => token.word)
    .join(' ');
  const relation = /^(?:broken?|split) up$/.test(words)
    ? 'in_relationship_with'
    : /\bdivorced\b/.test(words)
      ? 'married_to'
      : null;
  if (!other?.mention || !relation || verb.negated || verb.modal) return [];
  const object = { ...other.mention, name: other.name, shown: other.name, named: true };
  return [{ subject: self.name, relation, object, negated: true, phase: 'ended' }];
}

function readSentence(reading: Reading, sentence: Sentence, isOwn: (token: Token) => boolean): Placed[] {
  const clauses = clausesOf(sentence.tokens);
  const moods = moodsOf(sentence, clauses);
  const thread: Thread = { subjects: null, verb: null, infinitive: false, latest: null, denied: null };
  const found: Placed[] = [];
  const positions = new Map(sentence.tokens.map((token, index) => [token, index]));
  for (const [index, clause] of clauses.entries()) {
    const first = clause.tokens[clause.start] ?? clause.tokens[0];
    const mood: Mood =
      first && isOwn(first) && isOwn(clause.verb?.token ?? first) ? (moods[index] ?? 'unreal') : 'unreal';
    const before = clauses[index - 1];
    const lead =
      before && (!before.verb || (before.tokens.length <= 4 && before.subject.length === 0))
        ? before.tokens.slice(-8).filter((token) => !before.verb || !token.when)
        : [];
    if (mood === 'unreal') {
      Object.assign(thread, { subjects: [], latest: null });
      continue;
    }
    noteTopic(reading, clause.tokens);
    const beside = clause.tokens
      .filter(isOwn)
      .flatMap((token) => appositions(reading, sentence.tokens, positions.get(token) ?? 0));
    found.push(...beside.map((one): Placed => ({ span: one.object, ...one, times: [], subjectMention: null })));
    const request = mood === 'asserted' || /^(?:can|could|would)$/.test(wordAt(clause.tokens, clause.start));
    const opening = [...(before?.link ?? []), ...(before?.tokens.slice(0, 8).map((token) => token.word) ?? [])].join(
      ' ',
    );
    const orders = request
      ? readInstruction(reading, clause, before?.verb && !before.link.includes('whenever') ? '' : opening)
      : [];
    found.push(
      ...orders.map((one): Placed => ({ ...one, span: spanOf(clause.tokens), times: [], subjectMention: null })),
    );
    if (mood === 'asserted' && orders.length === 0)
      for (const one of readClause(reading, withEllipsis(clause, before), lead, thread)) found.push(one);
    const named = beside.at(-1)?.object;
    if (named && named.end >= (clause.tokens.at(-1)?.end ?? 0)) {
      thread.latest =
        reading.people.findLast(({ name }) => name === named.name) ??
        remember(reading, referent(named.name, 'person', { mention: named }));
    }
  }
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
