import { LRUCache } from 'lru-cache';
import { query, type Runner } from '../../cypher/index.ts';
import type { SearchedSpace } from './types.ts';

const count = query<{ space: string }, { size: number }>('search/count');

/** A smaller space is counted again after every change. */
const LARGE = 2000;

/** Tells how many memories a space has. A large one is counted again once the ledger has grown by a fiftieth of it. */
export function keepSizes(db: Runner): (space: SearchedSpace) => Promise<number> {
  const sizes = new LRUCache<string, SearchedSpace & { size: number }>({ max: 10_000 });
  return async (space) => {
    const known = sizes.get(space.id);
    const slack = known && known.size > LARGE && known.erasedAt === space.erasedAt ? known.size / 50 : 0;
    if (known && known.epoch === space.epoch && space.revision - known.revision <= slack) return known.size;
    const [counted] = await db.run(count, { space: space.id });
    sizes.set(space.id, { ...space, size: counted!.size });
    return counted!.size;
  };
}
