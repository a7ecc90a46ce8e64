/** The one state machine of a memory. Erasing and withholding can reach it in any state that is not erased. */
import { Refusal } from '../../base/errors.ts';
import type { Memory } from '../../base/records.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';

const MOVES = {
  admitted: { from: ['PENDING', 'QUARANTINED'], to: 'ACTIVE' },
  superseded: { from: ['ACTIVE', 'ARCHIVED'], to: 'SUPERSEDED' },
  archived: { from: ['ACTIVE'], to: 'ARCHIVED' },
  restored: { from: ['ARCHIVED'], to: 'ACTIVE' },
  edited: { from: ['ACTIVE'], to: null },
  pinned: { from: ['ACTIVE'], to: null },
  unpinned: { from: ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'], to: null },
  promoted: { from: ['ACTIVE'], to: null },
  demoted: { from: ['ACTIVE'], to: null },
  retained: { from: ['PENDING', 'QUARANTINED', 'ACTIVE', 'SUPERSEDED', 'ARCHIVED'], to: null },
} as const satisfies Record<string, { from: readonly MemoryStatus[]; to: MemoryStatus | null }>;

/** The rule of a fact that `regenerate` archived. While it stays archived, no new fact repeats or contradicts it. */
export const DROPPED = 'regenerate.dropped';

export type Move = keyof typeof MOVES;

export function allows({ state }: Memory, move: Move): boolean {
  return (MOVES[move].from as readonly MemoryStatus[]).includes(state.status);
}

/** The status that a move leaves a memory in. A move that its status does not allow is CONFLICT. */
export function statusAfter(memory: Memory, move: Move): MemoryStatus {
  const { from, to } = MOVES[move];
  if (!allows(memory, move)) {
    throw new Refusal(
      'CONFLICT',
      `The memory is ${memory.state.status}, and only one that is ${from.join(' or ')} can be ${move}.`,
    );
  }
  return to ?? memory.state.status;
}

export function checkVersion({ state }: Memory, expected: number | null | undefined): void {
  if (expected != null && expected !== state.version) {
    throw new Refusal(
      'CONFLICT',
      `The memory is now at version ${state.version}, not ${expected}. Read it again first.`,
    );
  }
}
