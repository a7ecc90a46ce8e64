/** Puts a ledger into a store as it is. The tenant is not served until its graph is drawn and it is opened. */
import { type Database, update } from '../../../cypher/index.ts';
import type { Head } from '../../base/head.ts';
import type { SealedEvent } from '../../ledger/envelope.ts';
import type { Properties } from '../../ledger/nodes.ts';
import { drawEvent, storePayloads } from '../../ledger/project.ts';

const STORE_EVENTS = update<{ events: Properties[] }>('backup/store-events');
const STORE_HEAD = update<{ tenant: string; head: Head }>('backup/store-head');
export const OPEN_TENANT = update<{ tenant: string; keyring: string }>('backup/open-tenant');

export function storeEvents(db: Database, events: readonly SealedEvent[]): Promise<void> {
  const payloads = events.flatMap(({ envelope: { tenant, position }, payloads }) =>
    payloads.map((payload) => ({ ...payload, tenant, position })),
  );
  return db.transact(async (tx) => {
    await tx.run(STORE_EVENTS, { events: events.map((event) => drawEvent(event).properties) });
    await storePayloads(tx, events, payloads);
  });
}

export async function storeHead(db: Database, tenant: string, head: Head): Promise<void> {
  await db.transact((tx) => tx.run(STORE_HEAD, { tenant, head }));
}

export async function openTenant(db: Database, tenant: string, keyring: string): Promise<void> {
  await db.transact((tx) => tx.run(OPEN_TENANT, { tenant, keyring }));
}
