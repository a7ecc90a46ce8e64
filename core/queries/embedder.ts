import { type Database, update } from '../../cypher/index.ts';
import type { Embedder } from '../models/types.ts';

interface Vectors {
  embedder: string;
  dimensions: number;
}

const CLAIM = update<Vectors, { embedder: string | null }>('store/claim-embedder');

/** Vectors of two models cannot be compared, so a store keeps to the one that first wrote to it. */
export async function checkEmbedder(db: Database, { id, dimensions }: Embedder): Promise<void> {
  const [stored] = await db.transact((tx) => tx.run(CLAIM, { embedder: id, dimensions }));
  if (stored?.embedder === null) throw new Error('A change of embedder was interrupted. Run `memtrail reindex` again.');
  if (stored?.embedder !== id) {
    throw new Error(
      `This store's vectors were made by ${stored?.embedder}, and the embedder is now ${id}. ` +
        'Set MEMTRAIL_EMBEDDER back, or run `memtrail reindex` to make them again.',
    );
  }
}
