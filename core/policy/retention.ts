import type { MemoryState } from '../base/records.ts';
import type { Instant } from '../base/vocabulary.ts';
import type { Policy } from './file/index.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** When a memory is due to be erased: its own `retainUntil`, or else by the shortest rule that fits it; null for never. */
export function expiryOf(
  { retention }: Policy,
  state: Pick<MemoryState, 'kind' | 'sensitivity' | 'createdAt' | 'retainUntil'>,
): Instant | null {
  if (state.retainUntil) return state.retainUntil;
  const fitting = retention.filter(
    ({ kind = state.kind, sensitivity = state.sensitivity }) =>
      kind === state.kind && sensitivity === state.sensitivity,
  );
  if (fitting.length === 0) return null;
  return new Date(Date.parse(state.createdAt) + Math.min(...fitting.map(({ days }) => days)) * DAY_MS).toISOString();
}
