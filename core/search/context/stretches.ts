/** Sets turns out as the conversations that they were said in: oldest first, each in order, with its gaps marked. Pure. */
import type { Memory } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { localOf, turnOf } from './lines.ts';

/** A turn has its own time where it was said this long after the last time that is shown. */
const PAUSE_MS = 10 * 60_000;

const headings = new WeakMap<Memory, string>();

/** Turns with the same key share a heading. */
export function stretchKey(memory: Memory): string {
  return `${memory.state.thread ?? memory.space} ${headingOf(memory)}`;
}

export function headingOf(memory: Memory): string {
  if (!headings.has(memory)) {
    const { weekday, day, zone } = localOf(memory);
    headings.set(memory, `Conversation on ${weekday} ${day} (${zone}):`);
  }
  return headings.get(memory)!;
}

export function stretchesOf(turns: readonly (readonly [Memory, string])[], now: Instant): string[] {
  const threads = new Map<string, (readonly [Memory, string])[]>();
  for (const turn of turns.toSorted(([a], [b]) => a.state.at.localeCompare(b.state.at) || a.serial - b.serial)) {
    const key = turn[0].state.thread ?? stretchKey(turn[0]);
    threads.set(key, [...(threads.get(key) ?? []), turn]);
  }
  return [...threads.values()].flatMap((thread) => {
    let [last, timedAt]: [Memory | null, number] = [null, -Infinity];
    return thread
      .sort(([a], [b]) => (a.state.turn ?? 0) - (b.state.turn ?? 0))
      .flatMap(([memory, text]) => {
        const { at, follows, thread: name } = memory.state;
        // Two speakers may be in two zones, so a heading is also where the clock changes.
        const opens = !last || headingOf(last) !== headingOf(memory);
        const gap = !opens && name !== null && follows !== last?.id;
        const timed = opens || Math.abs(Date.parse(at) - timedAt) >= PAUSE_MS;
        [last, timedAt] = [memory, timed ? Date.parse(at) : timedAt];
        return [...(opens ? [headingOf(memory)] : gap ? ['…'] : []), turnOf(memory, now, text, timed)];
      });
  });
}
