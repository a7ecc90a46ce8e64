import type { Memory } from '../../base/records.ts';
import type { Action } from '../../base/vocabulary.ts';

/** What became of one part of a source. */
export interface Outcome {
  action: Action;
  rule: string;
  reason: string;
  /** The id of the memory that it became or joined. */
  memory: string | null;
  /** The hash of the learned reconciler's weights, where they were in use or in shadow. */
  weights?: string;
}

export interface Decision extends Omit<Outcome, 'memory'> {
  index: number;
  memory: Memory | null;
  /** Whether this request made the memory, so that its writer may see it. */
  made: boolean;
}
