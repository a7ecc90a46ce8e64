/** Copies a ledger from one store into another. */
import { type Database, query, update } from '../../../cypher/index.ts';
import type { Head } from '../../base/head.ts';
import type { SealedEvent } from '../../ledger/envelope.ts';
import { type Page, readPages, type Stretch, stretches } from '../../queries/proof/stored.ts';
import { redraw } from '../proof/rebuild.ts';
import { storeEvents, storeHead } from './load.ts';

export interface Vector<Numbers = number[]> {
  id: string;
  embeds: string;
  vector: Numbers;
}

const VECTORS = query<Stretch, Vector>('backup/vectors');
const STORE_VECTORS = update<{ rows: Vector<Float32Array>[] }>('vectors/store');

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
    await storeEvents(copy, eventsOf(page));
  }
  await storeHead(copy, tenant, to);
  await redraw(copy, tenant, from.position);
  for (const serials of stretches(tenant, to.serial, 1_000, from.serial)) {
    await storeVectors(copy, await source.run(VECTORS, serials));
  }
  return to;
}

/** For a ledger that is known to be sound. */
export function eventsOf(page: Page): SealedEvent[] {
  return page.events.map(({ node: { hash, subtrees }, ...event }) => ({
    ...event,
    hash,
    subtrees,
    // A payload can be read in the middle of its erasure.
    payloads: event.payloads.map((one) => (one.erasedBy === null ? one : { ...one, salt: null, body: null })),
  })) as SealedEvent[];
}

export async function storeVectors(copy: Database, vectors: readonly Vector[]): Promise<void> {
  const rows = vectors.map((row) => ({ ...row, vector: Float32Array.from(row.vector) }));
  await copy.transact((tx) => tx.run(STORE_VECTORS, { rows }));
}
