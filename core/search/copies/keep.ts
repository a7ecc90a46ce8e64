/** Decides which spaces have a copy, within a budget, and hands out none that is behind the ledger. */
import { LRUCache } from 'lru-cache';
import type { Runner } from '../../../cypher/index.ts';
import type { SearchedSpace, SearchLog } from '../types.ts';
import type { Copy } from './copy.ts';
import { catchUp, makeCopy } from './read.ts';

export interface Copies {
  /** A copy of each space that has every change up to its revision, or null. `settled`: see `SearchRequest`. */
  current(spaces: readonly SearchedSpace[], settled: number): Promise<Copy[] | null>;
  /** Says that a search went without copies. Those of spaces that are searched often are made in the background. */
  missed(spaces: readonly SearchedSpace[], sizes: readonly number[], settled: number): void;
  drop(space: string): void;
  close(): Promise<void>;
}

interface Held {
  copy: Copy;
  /** The space as it was when copying began. */
  space: SearchedSpace;
  /** It has every change up to this position. */
  position: number;
}

/** Past this many memories in one search, the vector index is quicker than comparing each. */
const MOST_MEMORIES = 20_000;
/** Copying this many memories costs about what a copy saves one recall, so a copy is made once it would have paid. */
const MEMORIES_PER_RECALL = 500;
/** What another process erased stays no longer than this in a copy that nobody asks for. */
const IDLE_MS = 600_000;

export function keepCopies(db: Runner, log: SearchLog, mostBytes: number): Copies {
  const held = new LRUCache<string, Held>({
    maxSize: Math.max(mostBytes, 1),
    sizeCalculation: ({ copy }) => copy.bytes + 1,
    ttl: IDLE_MS,
    ttlAutopurge: true,
  });
  const misses = new LRUCache<string, number>({ max: 10_000, ttl: IDLE_MS });
  let making: { space: string; stop: AbortController; done: Promise<void> } | null = null;

  async function refresh(space: SearchedSpace, kept: Held, settled: number): Promise<boolean> {
    const intact = kept.space.erasedAt === space.erasedAt && kept.space.epoch === space.epoch;
    const usable = intact && (await catchUp(db, space, kept.copy, kept.position));
    const now = held.peek(space.id);
    if (now?.copy !== kept.copy) return false;
    if (usable) held.set(space.id, { ...kept, position: settled });
    else held.delete(space.id);
    return usable;
  }

  async function make(space: SearchedSpace, settled: number, signal: AbortSignal): Promise<void> {
    const { id } = space;
    const copy = await makeCopy(db, id, mostBytes, signal);
    if (!copy) misses.set(id, -Infinity, { noUpdateTTL: true });
    else if (!signal.aborted) held.set(id, { copy, space, position: settled });
  }

  return {
    async current(spaces, settled) {
      const kept = spaces.flatMap(({ id }) => held.get(id) ?? []);
      if (settled === 0 || kept.length < spaces.length) return null;
      if (kept.reduce((sum, { copy }) => sum + copy.entries.size, 0) > MOST_MEMORIES) return null;
      const usable = await Promise.all(spaces.map((space, place) => refresh(space, kept[place]!, settled)));
      return usable.includes(false) ? null : kept.map(({ copy }) => copy);
    },
    missed(spaces, sizes, settled) {
      if (mostBytes === 0 || sizes.reduce((sum, size) => sum + size, 0) > MOST_MEMORIES) return;
      for (const [place, space] of spaces.entries()) {
        if (held.has(space.id) || making?.space === space.id) continue;
        const count = (misses.get(space.id) ?? 0) + 1;
        misses.set(space.id, count, { noUpdateTTL: count < 0 });
        if (making || settled === 0 || count < 2 + sizes[place]! / MEMORIES_PER_RECALL) continue;
        misses.set(space.id, 0);
        const stop = new AbortController();
        const done = make(space, settled, stop.signal)
          .catch((error: unknown) => log.warn({ err: error }, 'A space could not be copied for search.'))
          .finally(() => (making = null));
        making = { space: space.id, stop, done };
      }
    },
    drop(space) {
      if (making?.space === space) making.stop.abort();
      held.delete(space);
    },
    async close() {
      making?.stop.abort();
      await making?.done;
      held.clear();
    },
  };
}
