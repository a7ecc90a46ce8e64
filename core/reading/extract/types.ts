import type { Triple } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import type { Instant, MemoryKind, Role } from '../../base/vocabulary.ts';

/** The subject of a statement about oneself where the speaker has no name. */
export const OWNER = 'user';

/** A turn before a message. Words that are held or erased are spaces, so that spans keep their meaning. */
export interface Turn {
  text: string;
  role: Role | null;
  speaker: string | null;
}

/** Text to extract from, with its secrets already cut out. Every span counts from the start of `text`. */
export interface Utterance {
  text: string;
  /**
   * `speech`: a person's own words, where "I" is the speaker.
   * `prose`: a passage or a tool's output, where "I" and "you" are nobody that we know.
   * `names`: an assistant's words, which assert nothing and only mention things.
   */
  mode: 'speech' | 'prose' | 'names';
  speaker: string | null;
  /** Whether it is worded as a fact may be, with the speaker's name or "User" for "I". */
  ofSpeaker?: boolean;
  title: string | null;
  /** Relative dates count from here. */
  at: Instant;
  /** Minutes by which the speaker's clock is ahead of UTC. */
  utcOffset?: number | null;
  /** The few turns before it in its conversation, the latest last. */
  before?: readonly Turn[];
}

/** Words of an earlier turn, which is counted in `Utterance.before`. */
export interface Leaning extends Span {
  turn: number;
  /** Set where they are what the fact puts right. */
  corrects?: true;
}

export interface Claim {
  triple: Triple;
  /** `holds`: true when said. `began`: said as a change ("moved to", "now"). `ended`: "used to", "no longer". */
  phase: 'holds' | 'began' | 'ended';
}

/** A fact that an extractor proposes. Reconciling and policy decide what becomes of it. */
export interface Candidate {
  /** The speaker's own clause, made to stand alone: "User drinks coffee only before noon". */
  text: string;
  kind: MemoryKind;
  /** The triples that index it, of which there may be none. */
  claims: Claim[];
  /** The clause that states it: its quote. Facts of one list ("I like tea and jazz") share a span. */
  span: Span;
  /** The words inside `span` that are this fact's alone, which go even where the rest of the clause must stay. */
  focus: Span;
  /** From 0 to 1. Policy quarantines what is under its threshold. */
  confidence: number;
  importance: number;
  validFrom: Instant | null;
  validTo: Instant | null;
  /** The words of earlier turns that it rests on too: a question that it answers, or whom "she" stands for. */
  leansOn: Leaning[];
  /** What the words around it say of it: "actually" is a change, "I meant" a correction, and "also" an addition. */
  cue: 'change' | 'correction' | 'addition' | null;
  /** Whose labelled line it is from, where that is not the message's speaker. */
  speaker?: string;
}

/** A named thing in the text. */
export interface Mention extends Span {
  name: string;
}

export interface Extraction {
  candidates: Candidate[];
  mentions: Mention[];
  /** Who extracted: `rules`, or a provider and model; and the version of the rules or the prompt. */
  extractor: { name: string; version: string };
  /** Why a configured language model's answer was not used, where the rules stood in for it. */
  fallback: 'timeout' | 'rate-limited' | 'refused' | 'malformed' | 'unavailable' | null;
}

export interface ModelUsage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** Answers one extraction for each utterance, in order, and never rejects. */
export type Extractor = (utterances: readonly Utterance[]) => Promise<{ extractions: Extraction[]; usage: ModelUsage }>;
