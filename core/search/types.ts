import type { Instant, MemoryStatus } from '../base/vocabulary.ts';
import type { Sought } from './context/excerpt.ts';
import type { EarlierTurn } from './follow-up.ts';

export interface SearchedSpace {
  id: string;
  /** The ledger position of its last change. */
  revision: number;
  /** The ledger position of its last erasure. */
  erasedAt: number | null;
  /** Changes when the tenant is restored, after which the same positions and serials may stand for other things. */
  epoch: string | null;
  timeZone?: string | null;
}

export interface SearchRequest {
  tenant: string;
  spaces: readonly SearchedSpace[];
  /**
   * A position of the tenant's ledger up to which every event can be read. A commit becomes readable piece by piece, so
   * the last position that was seen would not do. Without it, no copy of a space is used.
   */
  settled?: number;
  statuses: readonly MemoryStatus[];
  /** The serials of the memories that pass the caller's filter; null where there is no filter. */
  among: readonly number[] | null;
  query: string;
  /** The turns before it, oldest first, and its conversation's thread in each space. */
  earlier?: readonly EarlierTurn[];
  threads?: readonly string[];
  at: Instant;
  effort: 'FAST' | 'THOROUGH';
  limit: number;
  /** What the context may take. Without it there are no leads. */
  maxTokens?: number;
  /** False saves a round trip where nobody reads the hits' paths. */
  paths?: boolean;
}

export const SIGNALS = [
  'vector',
  'keyword',
  'graph',
  'triple',
  'context',
  'speaker',
  'time',
  'substance',
  'use',
  'validity',
  'rerank',
] as const;
export type Signal = (typeof SIGNALS)[number];

export interface Hit {
  id: string;
  score: number;
  /** Adds up to `score`. */
  breakdown: { signal: Signal; value: number }[];
  /** For a graph hit, the ids of the memories and entities that led to it, in order, ending with its own. */
  path: string[];
}

/** A memory that a context should show if it can. */
export interface Lead {
  id: string;
  /** That it holds the answer. */
  likelihood: number;
  /** Whether the turns on both sides may be shown with it. */
  surrounded: boolean;
  /** It is the question itself, asked before, and is worth showing only for its answer. */
  echo: boolean;
  /** The earlier passages of its document that hold its headings, in order. */
  under: string[];
}

export interface Found {
  /** Best first. */
  hits: Hit[];
  /** In the order in which they are worth their tokens. */
  leads: Lead[];
  sought: Sought;
  /** The stages that failed while the rest answered. */
  failed: string[];
  /** Milliseconds for each stage. Stages overlap. */
  timings: Record<string, number>;
}

export const NOTHING_FOUND: Found = { hits: [], leads: [], sought: new Map(), failed: [], timings: {} };

export interface Search {
  /** Rejects only where the database cannot be read. */
  find(request: SearchRequest): Promise<Found>;
  /** Drops this process's copy of the space, and its projections, whichever process made them. */
  drop(space: string): Promise<void>;
  close(): Promise<void>;
}

export interface SearchLog {
  warn(details: object, message: string): void;
}
