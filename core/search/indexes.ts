import { changeSchema, type Database, query, update } from '../../cypher/index.ts';

const vectorDimensions = query<object, { dimensions: number }>('search/vector-dimensions');
const dropVectorIndex = update('search/drop-vector-index');
const createVectorIndex = update<{ dimensions: number }>('search/create-vector-index');
const createOthers = ['terms', 'time', 'facts'].map((name) => update(`search/create-${name}-index`));
const awaitIndexes = query('search/await-indexes');

/** Makes the indexes that search needs, and waits for them. A vector index of other dimensions is replaced. */
export async function ensureSearchIndexes(db: Database, dimensions: number): Promise<void> {
  const [existing] = await db.run(vectorDimensions, {});
  if (existing && existing.dimensions !== dimensions) await db.runAlone(dropVectorIndex, {});
  await changeSchema(db, createVectorIndex, { dimensions });
  for (const create of createOthers) await changeSchema(db, create, {});
  await db.run(awaitIndexes, {});
}
