/** What the rules pass among themselves while they read one message. */
import type { Span } from '../../../base/spans.ts';
import type { Instant, MemoryKind } from '../../../base/vocabulary.ts';
import type { Clause } from '../english/clauses.ts';
import { isName, type Phrase } from '../english/phrases.ts';
import { spanOf, type Token, type When } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import type { Role } from '../relations.ts';
import type { Claim } from '../types.ts';

/** Someone or something that a subject stands for. */
export interface Referent {
  name: string;
  /** `doubtful` is an everyday word that may be a name, as in "Mark works at Fiat". */
  type: 'self' | 'person' | 'named' | 'doubtful' | 'thing';
  role: Role | null;
  /** For "my shoe size": whose it is, and the words after "my". */
  owner: Referent | null;
  noun: readonly Token[];
  /** Where the text gives its own name. */
  mention: Span | null;
  /** How a fact's text names it, where that is not its name: "the bike". */
  shown?: string;
  /** For what a pronoun may stand for: where it was introduced. A null turn is the message itself. */
  origin?: Span & { turn: number | null };
}

export interface Value extends Span {
  name: string;
  named: boolean;
}

export interface Finding {
  subject: string;
  relation: string;
  object: Value;
  negated?: boolean;
  phase?: Claim['phase'];
  kind?: MemoryKind;
  /** Whether the vocabulary lacks its relation, or its wording leaves some doubt. */
  loose?: boolean;
  /** For a name beside a role: those words, which are less than their clause. */
  span?: Span;
}

export interface Reading {
  text: string;
  at: Instant;
  self: Referent;
  /** See `Utterance.ofSpeaker`. */
  ofSpeaker: boolean;
  /** What is being read: which earlier turn, if any; how many sentences so far; and which clause. */
  turn: number | null;
  sentence: number;
  clause: Span;
  /** Those whom a pronoun may stand for, the latest last, each with the sentence that last spoke of them. */
  people: (Referent & { sentence: number })[];
  /** The last word that may have named a person, in lower case. */
  lastName: string;
  /** What "it" or "they", and "there", may stand for. */
  thing: Referent | null;
  place: Referent | null;
  /** What each pronoun was found to stand for. */
  meant: Map<Token, Referent>;
  /** Where the words start that stand beside a role as its name. */
  names: Set<number>;
  /** Tokens inside quotation marks, in a subject such as "my wife and I", and at the start of a sentence. */
  quoted: ReadonlySet<Token>;
  paired: Set<Token>;
  opening: Set<Token>;
  /** Whether the message has so far spoken of a job or of a home, which "I'm at X now" relies on. */
  topic: 'works_at' | 'lives_in' | null;
}

/** A clause that asserts something of one subject. */
export interface Statement {
  reading: Reading;
  clause: Clause;
  tokens: readonly Token[];
  subject: Referent;
  verb: VerbGroup;
  times: readonly When[];
  /** Whether the clause, or the small talk just before it, has one of these words. */
  has: (pattern: RegExp) => boolean;
}

export function referent(name: string, type: Referent['type'], more: Partial<Referent> = {}): Referent {
  return { name, type, role: null, owner: null, noun: [], mention: null, ...more };
}

/** The words as typed, less any shouting. */
export function wordsOf(text: string, tokens: readonly Token[]): string {
  const { start, end } = spanOf(tokens);
  const words = text.slice(start, end).replace(/\s+/g, ' ');
  const plain = tokens.every((token) => !token.proper && (token.known || token.type !== 'word'));
  const place = tokens.some((token) => token.tags.length === 0 && token.classes.includes('noun.location'));
  return plain && !place ? words.toLowerCase() : words;
}

export function valueOf(reading: Reading, tokens: readonly Token[], named = false): Value {
  const span = spanOf(tokens);
  const name = named ? reading.text.slice(span.start, span.end).replace(/\s+/g, ' ') : wordsOf(reading.text, tokens);
  return { ...span, name, named };
}

export function phraseValue(
  reading: Reading,
  phrase: Phrase,
  named = isName(phrase) &&
    phrase.body.every((token) => token.proper || !token.known || token.tags.length === 0 || token.word.length < 4),
): Value {
  const value = valueOf(reading, phrase.body, named);
  const owned = phrase.determiner === 'my' || phrase.determiner === 'our';
  return owned ? { ...value, name: `${reading.self.name}'s ${value.name}` } : value;
}

/** A finding, less what the clause as a whole decides. */
export type Predicate = Omit<Finding, 'subject'> & { subject?: string };

/** A finding with the times that its clause names. */
export interface Placed extends Finding {
  times: readonly When[];
  /** Where the text names its subject. */
  subjectMention: Span | null;
}
