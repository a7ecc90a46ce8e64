/** A tenant's database as someone with its password can treat it: read whole, put back, and rewritten. */
import { canonicalJson } from '../core/base/ids.ts';
import type { Core } from '../core/commands/core.ts';
import { createLedger } from '../core/ledger/commit.ts';
import { EMPTY_HEAD, type Envelope, type SealedEvent } from '../core/ledger/envelope.ts';
import { appendLeaf, leafHash } from '../core/ledger/merkle.ts';
import { advance } from '../core/ledger/seal.ts';
import { openTenant, storeEvents, storeHead } from '../core/operations/backup/load.ts';
import { deleteTenant } from '../core/operations/proof/erase-tenant.ts';
import { redraw } from '../core/operations/proof/rebuild.ts';
import { watchLedgers } from '../core/operations/proof/watch.ts';
import { readPage } from '../core/queries/proof/stored.ts';

export type Snapshot = Pick<SealedEvent, 'envelope' | 'payloads'>[];

export async function snapshotOf({ db }: Core, tenant: string): Promise<Snapshot> {
  const { events } = await readPage(db, { tenant, after: 0, upTo: Number.MAX_SAFE_INTEGER });
  return events.map(({ envelope, payloads }) => ({ envelope: envelope as Envelope, payloads }));
}

/** Makes these events the tenant's whole database, with every hash, the head and the graph to match. */
export async function putBack(core: Core, tenant: string, snapshot: Snapshot): Promise<void> {
  let head = EMPTY_HEAD;
  const events = snapshot.map(({ envelope: old, payloads }): SealedEvent => {
    const envelope = { ...old, position: head.position + 1, previous: head.hash };
    const text = canonicalJson(envelope);
    const hash = leafHash(text);
    const { frontier, subtrees } = appendLeaf(head.frontier, envelope.position, hash);
    head = advance(head, { envelope, hash }, frontier);
    return { envelope, text, hash, subtrees, payloads };
  });
  await deleteTenant(core, tenant);
  await storeEvents(core.db, events);
  await storeHead(core.db, tenant, head);
  await redraw(core.db, tenant);
  await openTenant(core.db, tenant, core.keyring.id);
}

/** The same core in a process whose commits nothing watches, as if it died right after each. */
export function unwatched(core: Core): Core {
  return { ...core, ledger: createLedger({ ...core, keyring: core.keyring.id }) };
}

/** Does what a server does before it serves, and gives what it logged. */
export async function startAgain(core: Core): Promise<string[]> {
  const logged: string[] = [];
  const note = ({ tenant }: { tenant?: string }, message: string) => logged.push(`${tenant} ${message}`);
  const log = Object.assign(Object.create(core.log), { warn: note, error: note });
  await (await watchLedgers({ ...unwatched(core), log })).close();
  return logged;
}

/** Every node and relationship of the tenant, in an order that depends on nothing else. */
export async function dumpOf({ db }: Core, tenant: string): Promise<string[]> {
  const text = `
    CALL () {
      MATCH (n:Record {tenant: $tenant}) WHERE n.serial IS NOT NULL RETURN n
      UNION ALL MATCH (r:Record {tenant: $tenant}) WHERE r.serial IS NOT NULL MATCH (r)-[:STATES]->(n) RETURN n
      UNION ALL MATCH (n:Event {tenant: $tenant}) WHERE n.position IS NOT NULL RETURN n
      UNION ALL MATCH (n:Payload {tenant: $tenant}) WHERE n.position IS NOT NULL RETURN n
    }
    RETURN labels(n) AS labels, properties(n) AS node,
      [(n)-[link]->(other) | [type(link), coalesce(other.id, other.index), properties(link)]] AS links`;
  const rows = await db.run<object, { labels: string[]; node: object; links: unknown[] }>(
    { name: 'dump', text },
    { tenant },
  );
  return rows
    .map(({ labels, node, links }) => canonicalJson([labels.sort(), node, links.map(canonicalJson).sort()]))
    .sort();
}
