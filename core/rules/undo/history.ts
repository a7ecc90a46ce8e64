/** What the ledger says of the memories that an undo decides again. */
import type { EventType } from '../../base/events.ts';
import type { Evidence, Memory, Source, Undo } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Policy } from '../../policy/file/schema.ts';

/** An event that changed a memory, and the memory as it left it. Its content is null where that was erased since. */
export interface Step {
  position: number;
  type: EventType;
  at: Instant;
  actor: string;
  memory: Memory;
}

/** The event that brought a source in. */
export interface Arrived {
  position: number;
  at: Instant;
  policy: Policy;
}

export interface History {
  /** For each memory that is decided again, oldest first. All of its sources are loaded. */
  steps: Map<string, Step[]>;
  arrivals: Map<string, Arrived>;
}

/**
 * The rule of an undone record that stands for a part of a fact which lives on, and is derived from it. No live fact
 * cites undone words, so nothing that counts evidence has to know of undo; and erasing the fact reaches those words.
 */
export const SPLIT = 'undo.split';

export function originOf({ id, state }: Memory): string {
  return (state.rule === SPLIT && state.derivedFrom[0]) || id;
}

export function stands({ state }: Source, item: Evidence): boolean {
  return !state.undoneBy && !item.undoneBy;
}

/** Whether the step is an act of a key whose acts one of these undos takes back. */
export function isTakenBack({ actor, position, memory }: Step, undos: readonly Undo[]): boolean {
  return undos.some(
    ({ state }) =>
      state.writer === actor && state.after < position && position <= state.upTo && state.spaces.includes(memory.space),
  );
}

/** A summary's or reflection's own source. */
export function isDerivation({ state }: Source): boolean {
  return state.type === 'entry' && state.role === null;
}

/** The memory with the status that it has once nothing withholds it. */
export function unveiled(memory: Memory): Memory {
  const { status, withheldFrom } = memory.state;
  return status === 'WITHHELD' ? { ...memory, state: { ...memory.state, status: withheldFrom ?? 'ACTIVE' } } : memory;
}

export function veiled(memory: Memory): Memory {
  const { status, withheldBy } = memory.state;
  if (withheldBy.length === 0) return memory;
  return { ...memory, state: { ...memory.state, status: 'WITHHELD', withheldFrom: status } };
}
