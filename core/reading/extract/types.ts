import type { Triple } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import type { Instant, MemoryKind } from '../../base/vocabulary.ts';

/** The subject of a statement about oneself where the speaker has no name. */
export const OWNER = 'user';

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
  title: string | null;
  /** Relative dates count from here. */
  at: Instant;
}

/** A fact that an extractor proposes. Reconciling and policy decide what becomes of it. */
export interface Candidate {
  /** One sentence that stands alone, such as "User lives in Leeds". */
  text: string;
  kind: MemoryKind;
  triple: Triple;
  /** The clause that states it: its quote. Facts of one list ("I like tea and jazz") share a span. */
  span: Span;
  /** The words inside `span` that are this fact's alone, which go even where the rest of the clause must stay. */
  focus: Span;
  /** From 0 to 1. Policy quarantines what is under its threshold. */
  confidence: number;
  importance: number;
  validFrom: Instant | null;
  validTo: Instant | null;
  /** `holds`: true when said. `began`: said as a change ("moved to", "now"). `ended`: "used to", "no longer". */
  phase: 'holds' | 'began' | 'ended';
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
