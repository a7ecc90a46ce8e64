/** Makes every vector and search term again. Run after an interruption, it keeps the vectors that it has made. */
import { type Database, query, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Core } from '../../commands/core.ts';
import { readSettledHead, whileLocked } from '../../ledger/commit.ts';
import type { Embedder } from '../../models/types.ts';
import { type Stretch, stretches } from '../../queries/proof/stored.ts';
import { openTenants, storedTenants } from '../../queries/proof/tenants.ts';
import { rebuild } from './rebuild.ts';

type Named = { embedder: string | null };
const EMBEDDER = query<object, Named>('store/embedder');
const SET_EMBEDDER = update<Named & { dimensions: number }>('store/set-embedder');
const REINDEXING = query<{ tenant: string }, Named>('store/reindexing');
const SET_REINDEXING = update<{ tenant: string } & Named>('store/set-reindexing');
const DROP_VECTORS = update<Stretch>('vectors/drop');

export async function isOtherEmbedder(db: Database, { id }: Embedder): Promise<boolean> {
  const [stored] = await db.run(EMBEDDER, {});
  return stored !== undefined && stored.embedder !== id;
}

/** Hands the store to another embedder, with no vectors. No server may be running, and none starts until this ends. */
export async function changeEmbedder(
  { db, keyring }: Pick<Core, 'db' | 'keyring'>,
  { id, dimensions }: Embedder,
): Promise<void> {
  const tenants = await storedTenants(db);
  if (tenants.some((tenant) => tenant.keyring !== keyring.id)) {
    throw new Refusal(
      'CONFLICT',
      'This database also holds tenants of another home, which share its embedder. Nothing was changed.',
    );
  }
  await db.transact((tx) => tx.run(SET_EMBEDDER, { embedder: null, dimensions }));
  for (const tenant of tenants) if (tenant.open) await dropVectors(db, tenant.id, id);
  await db.transact((tx) => tx.run(SET_EMBEDDER, { embedder: id, dimensions }));
}

export async function reindex(
  core: Core,
  progress: (line: string) => void,
): Promise<{ tenants: number; embedded: number }> {
  const { db, embedder } = core;
  const tenants = await openTenants(core);
  let embedded = 0;
  for (const { id: tenant } of tenants) {
    progress(`Reindexing tenant ${tenant}`);
    const [begun] = await db.run(REINDEXING, { tenant });
    if (begun?.embedder !== embedder.id) await dropVectors(db, tenant, embedder.id);
    embedded += (await rebuild(core, tenant)).embedded;
  }
  for (const { id: tenant } of tenants) await db.transact((tx) => tx.run(SET_REINDEXING, { tenant, embedder: null }));
  return { tenants: tenants.length, embedded };
}

async function dropVectors(db: Database, tenant: string, embedder: string): Promise<void> {
  const { serial } = await readSettledHead(db, tenant);
  for (const serials of stretches(tenant, serial, 1_000))
    await whileLocked(db, tenant, (tx) => tx.run(DROP_VECTORS, serials));
  await db.transact((tx) => tx.run(SET_REINDEXING, { tenant, embedder }));
}
