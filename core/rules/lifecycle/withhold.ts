/** Hiding memories from everyone without erasing them, for an erasure that must wait or a consent that was withdrawn. */
import { type Draft, put, revised } from '../../base/events.ts';
import { isErased } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';

function emitBySpace(
  { journal }: RuleContext,
  type: 'memory.withheld' | 'memory.released',
  memories: readonly Memory[],
  cause?: Draft,
): void {
  for (const space of new Set(memories.map((memory) => memory.space))) {
    journal.emit({ type, space, cause, changes: memories.filter((memory) => memory.space === space).map(put) });
  }
}

/** `reason` is the id of the erasure or the key of the consent. */
export function withhold(context: RuleContext, memories: readonly Memory[], reason: string, cause?: Draft): void {
  const hidden = memories
    .filter(({ state }) => !isErased(state.status) && !state.withheldBy.includes(reason))
    .map((memory) => {
      const { status, withheldBy, withheldFrom } = memory.state;
      return revised(memory, {
        status: 'WITHHELD',
        withheldBy: [...withheldBy, reason],
        withheldFrom: withheldFrom ?? status,
      });
    });
  emitBySpace(context, 'memory.withheld', hidden, cause);
}

/** Gives back their status to the memories that only `reason` withheld. */
export function release(context: RuleContext, reason: string, cause?: Draft): void {
  const { journal } = context;
  const released = journal
    .all('memory')
    .filter(({ state }) => state.withheldBy.includes(reason))
    .map((memory) => {
      const withheldBy = memory.state.withheldBy.filter((other) => other !== reason);
      const status = memory.state.withheldFrom ?? 'ACTIVE';
      return revised(memory, withheldBy.length > 0 ? { withheldBy } : { withheldBy, status, withheldFrom: null });
    });
  emitBySpace(context, 'memory.released', released, cause);
}
