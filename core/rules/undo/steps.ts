/** An undo's own record: asking for it, and ending it. */
import { Refusal } from '../../base/errors.ts';
import { type Draft, put } from '../../base/events.ts';
import { batches } from '../../base/pace.ts';
import type { Undo } from '../../base/records.ts';
import type { LoadContext, RuleContext } from '../context.ts';

/** What an undo takes back or brings back. `reverses` is the undo that it undoes. */
export type UndoOrder = Pick<
  Undo['state'],
  'lifts' | 'writer' | 'extractor' | 'extractorVersion' | 'after' | 'upTo' | 'spaces' | 'sources' | 'memories'
> & { reverses: string | null };

export function newUndo(
  { scope, now, newId }: LoadContext,
  { reverses: _, ...order }: UndoOrder,
  reason: string,
): Undo {
  const [space = null, other] = order.spaces;
  const state = {
    ...{ ...order, requestedAt: now, requestedBy: scope.actor, completedAt: null },
    ...{ count: order.sources.length, undoneBy: null, hiding: [] },
  };
  return { kind: 'undo', id: newId(), serial: 0, space: other ? null : space, state, content: { reason } };
}

export function checkReversible({ state }: Undo): void {
  if (state.undoneBy) throw new Refusal('CONFLICT', `That undo was already undone, by ${state.undoneBy}.`);
  if (!state.completedAt) throw new Refusal('CONFLICT', 'That undo is still running. Try again when it has completed.');
}

/** The undo that it `reverses` must be loaded. */
export function requestUndo({ journal }: RuleContext, undo: Undo, reverses: string | null): Draft {
  const reversed = reverses === null ? [] : [journal.get('undo', reverses)];
  reversed.forEach(checkReversible);
  const changes = [undo, ...reversed.map((other) => ({ ...other, state: { ...other.state, undoneBy: undo.id } }))].map(
    put,
  );
  return journal.emit({ type: 'undo.requested', space: undo.space, data: { undo: undo.id }, changes });
}

export function completeUndo({ journal, now }: RuleContext, id: string, cause?: Draft): Undo {
  const undo = journal.get('undo', id);
  if (undo.state.completedAt) return undo;
  const done = { ...undo, state: { ...undo.state, completedAt: now, sources: [], memories: [], hiding: [] } };
  journal.emit({ type: 'undo.completed', space: undo.space, cause, data: { undo: id }, changes: [put(done)] });
  return done;
}

export type UndoWork = Pick<Undo['state'], 'sources' | 'memories'>;

/** A key's acts go before its writes and come back after them, so that none is left without its memory in between. */
export function batchesOf({ state }: Undo, size: number): UndoWork[] {
  const acts = batches(state.memories, size).map((memories) => ({ memories, sources: [] }));
  const writes = batches(state.sources, size).map((sources) => ({ sources, memories: [] }));
  return state.lifts ? [...writes, ...acts] : [...acts, ...writes];
}
