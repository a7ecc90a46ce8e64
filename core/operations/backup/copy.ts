/** Copies what is not erased into an empty store, whose files have then never held anything else. */
import { type Database, migrate, query, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { recordEvents } from '../../commands/execute.ts';
import { createLedger, readSettledHead } from '../../ledger/commit.ts';
import { EMPTY_HEAD, type SealedEvent } from '../../ledger/envelope.ts';
import { checkEmbedder } from '../../queries/embedder.ts';
import { readPages, type Stretch, stretches } from '../../queries/proof/stored.ts';
import { storedTenants } from '../../queries/proof/tenants.ts';
import { needSoundLedger } from '../../queries/proof/verify.ts';
import { ensureSearchIndexes } from '../../search/index.ts';
import { redraw } from '../proof/rebuild.ts';
import { openTenant, storeEvents, storeHead } from './load.ts';

interface Vector<Numbers> {
  id: string;
  embeds: string;
  vector: Numbers;
}

const VECTORS = query<Stretch, Vector<number[]>>('backup/vectors');
const STORE_VECTORS = update<{ rows: Vector<Float32Array>[] }>('vectors/store');

/** The tenants that `copyStore` would copy. Refuses if it would lose anything. */
export async function tenantsToCopy(core: Core): Promise<string[]> {
  const tenants = await storedTenants(core.db);
  for (const { id, keyring, open } of tenants) {
    if (keyring !== core.keyring.id)
      throw new Refusal('CONFLICT', `Tenant ${id} was made with another keys folder, and would be lost.`);
    if (!open) throw new Refusal('CONFLICT', `The restore of tenant ${id} has not finished. Restore it again first.`);
    await needSoundLedger(core, trustedScope(id, 'operator'), 'copied');
  }
  return tenants.map(({ id }) => id);
}

/**
 * Brings a tenant's copy, with its graph and vectors, from one head to a later one, and returns that. It is not opened.
 * The source may go on meanwhile: what it erases then is erased in the copy when that gets as far.
 */
export async function copyLedger(
  source: Database,
  copy: Database,
  tenant: string,
  from: Head,
  to: Head,
): Promise<Head> {
  if (to.position === from.position) return to;
  for await (const page of readPages(source, { tenant, after: from.position, upTo: to.position })) {
    const events = page.events.map(({ node: { hash, subtrees }, ...event }) => ({
      ...event,
      hash,
      subtrees,
      // A payload can be read in the middle of its erasure.
      payloads: event.payloads.map((one) => (one.erasedBy === null ? one : { ...one, salt: null, body: null })),
    }));
    await storeEvents(copy, events as SealedEvent[]);
  }
  await storeHead(copy, tenant, to);
  await redraw(copy, tenant, from.position);
  for (const serials of stretches(tenant, to.serial, 1_000, from.serial)) {
    const rows = (await source.run(VECTORS, serials)).map((row) => ({ ...row, vector: Float32Array.from(row.vector) }));
    await copy.transact((tx) => tx.run(STORE_VECTORS, { rows }));
  }
  return to;
}

/** Nothing may write to the old store meanwhile. Each copied ledger ends in `store.purged`, so the old store must go. */
export async function copyStore(
  core: Core,
  db: Database,
  tenants: readonly string[],
  progress: (line: string) => void,
): Promise<number> {
  await migrate(db);
  await checkEmbedder(db, core.embedder);
  await ensureSearchIndexes(db, core.embedder.dimensions);
  // No checkpoint is kept of this ledger's commits, since they are void unless the copy takes the old store's place.
  const ledger = createLedger({ db, keyring: core.keyring.id, now: core.now });
  let copied = 0;
  for (const tenant of tenants) {
    progress(`Copying tenant ${tenant}`);
    const head = await readSettledHead(core.db, tenant);
    await copyLedger(core.db, db, tenant, EMPTY_HEAD, head);
    const scope = trustedScope(tenant, 'operator');
    await needSoundLedger({ ...core, db, ledger }, scope, 'copied', {});
    await recordEvents({ ...core, db, ledger }, scope, {
      type: 'store.purged',
      space: null,
      data: { upTo: head.position },
    });
    await openTenant(db, tenant, core.keyring.id);
    copied += head.position;
  }
  return copied;
}
