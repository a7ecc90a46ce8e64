/** Cuts a sentence into clauses, and each clause into its subject and its verb group. */
import { roles } from '../relations.ts';
import {
  AUXILIARIES,
  CHATTER,
  CONDITIONS,
  COORDINATORS,
  FACTUAL_LINKS,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  SUBJECT_PRONOUNS,
  TIME_LINKS,
  WEAK_LINKS,
  wordSet,
} from './function-words.ts';
import { isAdverb, isContent, looksNamed, skip, type Token, wordAt } from './tokens.ts';
import { findVerb, readVerb, type VerbGroup, verbStrength } from './verbs.ts';
import { matchWording } from './wordings.ts';

export interface Clause {
  tokens: Token[];
  /** The marks and conjunctions that join it to the clause before. */
  link: string[];
  /** Where it starts once "oh", "btw" and "last year" are passed. */
  start: number;
  /** Empty where the subject is left out. */
  subject: Token[];
  verb: VerbGroup | null;
}

const RELATIVES = wordSet('who which');
const VAGUE_SUBJECTS = wordSet('it you there this that');
/** Marks that stand inside a phrase. Any other, an emoji too, may end a clause. */
const INNER_MARKS = wordSet(`. ' ’ " “ ” ‘ * _ # / + % @ \``);
const SOFT_MARKS = wordSet(', : &');

function isOpener(token: Token): boolean {
  if (token.word === 'never') return false;
  return (
    token.type === 'mark' ||
    token.when !== null ||
    isAdverb(token) ||
    (CHATTER.has(token.word) && !token.proper) ||
    COORDINATORS.has(token.word) ||
    token.word === 'then'
  );
}

function isJoint({ word, type, when, proper }: Token): boolean {
  if (when || proper) return false;
  if (type === 'mark') return !INNER_MARKS.has(word);
  return [COORDINATORS, FACTUAL_LINKS, CONDITIONS, TIME_LINKS, WEAK_LINKS, RELATIVES].some((words) => words.has(word));
}

function alwaysSplits({ word, type }: Token): boolean {
  if (type === 'mark') return !SOFT_MARKS.has(word);
  return [FACTUAL_LINKS, CONDITIONS, TIME_LINKS, RELATIVES].some((words) => words.has(word));
}

function opensWithSubject(tokens: readonly Token[], at: number, afterJoint: boolean): boolean {
  const token = tokens[at];
  if (!token || token.when) return false;
  if (SUBJECT_PRONOUNS.has(token.word)) return true;
  if (VAGUE_SUBJECTS.has(token.word))
    return AUXILIARIES.has(wordAt(tokens, at + 1)) && (afterJoint || token.word === 'it');
  const own = token.word === 'my' || token.word === 'our';
  if (!own && !(afterJoint && (looksNamed(token) || /^(?:the|his|her|their)$/.test(token.word)))) return false;
  const verb = findVerb(tokens, at);
  if (!verb) return false;
  // In "I love my dog and hate cats", what follows "and" belongs to the first subject.
  const subject = tokens.slice(at, verb.index);
  if (subject.some((next, index) => next.word === 'and' && subject[index + 1]?.word !== 'i')) return false;
  return verb.sure || (afterJoint && (token.proper || subject.some((next) => roles.has(next.word))));
}

/** Whether a predicate at `at` leaves out "am" or "is": "vegan and allergic to nuts", "changed jobs, now at Fiat". */
function resumesBe(tokens: readonly Token[], at: number, { verb }: Clause): boolean {
  const index = skip(tokens, at, (token) => isAdverb(token) || token.word === 'not');
  const token = tokens[index];
  if (!token || token.proper) return false;
  if (PREPOSITIONS.has(token.word)) return wordAt(tokens, index - 1) === 'now';
  if (token.verb?.form !== 'ing') return matchWording('be', tokens, index) !== null;
  return (
    (verb?.lemma === 'be' || verb?.progressive === true) &&
    / (?:in|at|for|as|on)$/.test(matchWording(token.verb.lemma, tokens, index + 1)?.words ?? '')
  );
}

/** Whether a verb at `at` goes on with the subject of `before`, as in "teaches chemistry and coaches netball". */
function continuesSubject(tokens: readonly Token[], at: number, before: Clause): boolean {
  const third =
    before.verb !== null &&
    before.subject.length > 0 &&
    !/^(?:i|we|they)$/.test(wordAt(before.subject, before.subject.length - 1));
  if (wordAt(tokens, at) === 'no' && wordAt(tokens, at + 1) === 'longer') return true;
  const index = skip(tokens, at, isAdverb);
  if (wordAt(tokens, at - 2) === 'born' && wordAt(tokens, at - 1) === 'and') return false;
  if (resumesBe(tokens, at, before)) return true;
  if (!before.verb) return verbStrength(tokens, index, false) > 0 || verbStrength(tokens, index, true) === 2;
  const strength = Math.max(
    verbStrength(tokens, index, !third),
    before.subject.length === 0 ? verbStrength(tokens, index, false) - (before.link.includes('who') ? 0 : 1) : 0,
  );
  const next = tokens[index + 1];
  return strength === 2 || (strength === 1 && third && tokens[index]?.verb?.form === 's' && isContent(next));
}

/** The "is" after a subject that looks like a verb or holds one: "rock music is", "my favourite thing to do is". */
function copulaAfter(tokens: readonly Token[], start: number): number {
  const [first, second] = [tokens[start], tokens[start + 1]];
  const length = tokens.slice(start, start + HEAD / 2).findIndex(({ word }) => /^(?:is|are|was|were)$/.test(word));
  const subject = tokens.slice(start, start + Math.max(length, 0));
  const ordered = first?.verb?.form !== 'ing' && first?.verb && !(first.noun && (isContent(second) || length === 1));
  const opens = isContent(first) || /^(?:my|our|the)$/.test(first?.word ?? '');
  const plain = subject.every(
    ({ word, type }, at) =>
      type !== 'mark' &&
      !QUESTION_WORDS.has(word) &&
      !PRONOUNS.has(word) &&
      !/^(?:that|sure)$/.test(word) &&
      (!AUXILIARIES.has(word) || wordAt(subject, at - 1) === 'to'),
  );
  return length > 0 && opens && plain && !ordered
    ? start + length - subject.toReversed().findIndex((token) => !isAdverb(token))
    : -1;
}

export function parseClause(tokens: Token[], link: string[]): Clause {
  let start = skip(tokens, 0, isOpener);
  if (wordAt(tokens, start - 1) === 'longer' && wordAt(tokens, start - 2) === 'no') start -= 2;
  const first = tokens[start];
  const parsed = (index: number): Clause => {
    const verb = readVerb(tokens, index);
    return { tokens, link, start, verb, subject: verb ? tokens.slice(start, index) : tokens.slice(start) };
  };
  if (!first) return parsed(start);
  if (SUBJECT_PRONOUNS.has(first.word) || first.word === 'it' || first.word === 'you') return parsed(start + 1);
  const found = findVerb(tokens, start);
  const copula = found?.sure && !AUXILIARIES.has(wordAt(tokens, found.index)) ? -1 : copulaAfter(tokens, start);
  if (copula > 0) return parsed(copula);
  const named = /^\p{Lu}/u.test(first.text) && found?.sure && found.index <= start + 2 && !AUXILIARIES.has(first.word);
  const verbFirst =
    (AUXILIARIES.has(first.word) && !first.proper) ||
    /^(?:never|no)$/.test(first.word) ||
    (first.verb && !first.proper && !PREPOSITIONS.has(first.word) && !roles.has(first.word));
  const yields =
    found?.sure &&
    (first.verb?.form === 'ing' ||
      (first.verb?.form !== 'past' &&
        first.noun !== null &&
        (found.index === start + 1 ||
          (found.index === start + 2 && tokens[found.index]?.verb?.form === 's' && isContent(tokens[start + 1])))) ||
      first.word === 'favourite');
  if (verbFirst && !(named && first.verb?.form !== 'past') && !(yields && !AUXILIARIES.has(first.word)))
    return parsed(start);
  return found ? parsed(found.index) : { tokens, link, start, verb: null, subject: tokens.slice(start) };
}

/** Whether the words end in a noun phrase that opens a clause of its own, as after "I think" or "make sure". */
function awaitsVerb(tokens: readonly Token[]): boolean {
  const opener = tokens.findLastIndex(({ word }) => /^(?:think|guess|hope|sure|that|both|between)$/.test(word));
  const rest = tokens.slice(opener + 1);
  return (
    opener >= 0 &&
    rest.length > 0 &&
    !findVerb(rest, 0)?.sure &&
    !rest.some(({ word }) => PRONOUNS.has(word) || AUXILIARIES.has(word))
  );
}

/** Enough of a clause to find its subject and verb in. */
const HEAD = 24;

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  let from = 0;
  let link: string[] = [];
  const cut = (end: number, next: number): void => {
    const words = tokens.slice(end, next).map((token) => token.word);
    if (end > from) clauses.push(parseClause(tokens.slice(from, end), link));
    link = end > from ? words : [...link, ...words];
    from = next;
  };
  const sofar = (end: number): Clause => parseClause(tokens.slice(from, Math.min(end, from + HEAD)), link);
  for (let at = 0; at < tokens.length; at += 1) {
    // "That" joins nothing where it opens the sentence, or where no word follows it.
    const pointing = wordAt(tokens, at) === 'that' && (at === 0 || (tokens[at + 1]?.type ?? 'mark') === 'mark');
    const end = pointing ? at : skip(tokens, at, isJoint);
    if (end === at) {
      const mine = /^(?:my|our)$/.test(wordAt(tokens, at)) && PREPOSITIONS.has(wordAt(tokens, at - 1));
      if (at > from && !mine && opensWithSubject(tokens, at, false)) cut(at, at);
      continue;
    }
    const joint = tokens.slice(at, end);
    const body =
      end +
      skip(tokens.slice(end, end + 8), 0, (token) => isOpener(token) && token.type !== 'mark' && token.word !== 'no');
    const before = sofar(at);
    const weak = joint.every((token) => WEAK_LINKS.has(token.word) && token.word !== 'then' && token.word !== 'so');
    // "my wife and I" is one subject.
    const pair =
      (!before.verb &&
        joint.length === 1 &&
        joint[0]?.word === 'and' &&
        /^(?:my|me|our)$/.test(wordAt(before.subject, 0))) ||
      (!before.verb && joint[0]?.word === 'and' && looksNamed(before.subject[0]));
    // "The link between law and economics is…" is one subject too, and so is what "I think" or "now that" opens.
    const inSubject =
      /^(?:and|or)$/.test(joint.at(-1)!.word) &&
      !SUBJECT_PRONOUNS.has(wordAt(tokens, body)) &&
      !VAGUE_SUBJECTS.has(wordAt(tokens, body)) &&
      (isContent(tokens[at - 1]) || tokens[at - 1]?.proper === true) &&
      (before.verb
        ? joint.length === 1 && awaitsVerb(tokens.slice(Math.max(from, at - 8), at))
        : /^(?:the|your|my|our|his|her|their)$/.test(wordAt(before.subject, 0)) || looksNamed(before.subject[0])) &&
      opensWithSubject(tokens, body, true);
    if (inSubject) {
      at = body;
      continue;
    }
    const opens =
      opensWithSubject(tokens, body, !weak || joint[0]?.word === 'that') ||
      (!weak &&
        (QUESTION_WORDS.has(wordAt(tokens, body)) ||
          wordAt(tokens, end) === 'please' ||
          continuesSubject(tokens, body, before) ||
          continuesSubject(tokens, end, before)));
    const verbItself = joint[0]?.word === 'like' && (at === from || before.verb === null);
    if (verbItself && !opensWithSubject(tokens, body, false)) continue;
    if (at === from || joint.some(alwaysSplits) || (opens && !pair)) cut(at, end);
    at = (pair && wordAt(tokens, end) === 'i') || (pair && wordAt(tokens, end) === 'my') ? end : end - 1;
  }
  cut(tokens.length, tokens.length);
  return clauses;
}
