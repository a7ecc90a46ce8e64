/** Copies every ledger into an empty store, whose files then never hold what was erased before, while writes go on. */
import { type Database, query, update } from '../../../cypher/index.ts';
import type { Head } from '../../base/head.ts';
import { trustedScope } from '../../base/scope.ts';
import { copyLedger, eventsOf, storeVectors, type Vector } from '../backup/copy.ts';
import type { Core } from '../../commands/core.ts';
import { Refusal } from '../../base/errors.ts';
import { createLedger, readSettledHead } from '../../ledger/commit.ts';
import { EMPTY_HEAD } from '../../ledger/envelope.ts';
import { appendEvents, applyChanges } from '../../ledger/project.ts';
import { readPages } from '../../queries/proof/stored.ts';
import { needSoundLedger } from '../../queries/proof/verify.ts';
import { redrawAll } from '../proof/keep-drawn.ts';

interface Stored {
  id: string;
  keyring: string;
  epoch: string | null;
  format: number | null;
  position: number | null;
  open: boolean;
}

const HEADS = query<object, Stored>('purge/heads');
const OPEN_COPY = update<{ tenant: string; head: Head } & Pick<Stored, 'keyring' | 'epoch' | 'format'>>(
  'purge/open-copy',
);
const WAITING = query<object, { id: string }>('purge/waiting');
const VECTORS = query<{ ids: string[] }, Vector>('purge/vectors');

const EVENTS_TOGETHER = 500;
const VECTORS_TOGETHER = 1_000;

export interface Copied {
  /** The copy was begun at this position: it never held what was erased up to there. */
  cleanUpTo: number;
  head: Head;
  epoch: string | null;
}

/** Refuses if a copy would lose a tenant, or carry a damaged ledger. */
export async function needSoundStore(core: Core, signal: AbortSignal): Promise<void> {
  // What an older version drew would otherwise be taken for an analyst's, and carried over.
  await redrawAll(core, { log: core.log, progress() {}, signal });
  for (const { id } of await tenantsIn(core.db, core)) {
    await needSoundLedger(core, trustedScope(id, 'operator'), 'copied', { ledgerOnly: true, signal });
  }
}

/** Brings the copy up to date, and `copied` with it, by tenant. After the first time it costs only what has changed. */
export async function copyLedgers(
  core: Core,
  source: Database,
  copy: Database,
  copied: Map<string, Copied>,
): Promise<void> {
  const tenants = await tenantsIn(source, core);
  const epochs = new Map(tenants.map(({ id, epoch }) => [id, epoch]));
  for (const [id, { epoch }] of copied) {
    if (epochs.get(id) !== epoch)
      throw new Refusal('CONFLICT', `Tenant ${id} was erased, moved or restored meanwhile.`);
  }

  for (const { id: tenant, keyring, epoch, format, position } of tenants) {
    const known = copied.get(tenant);
    if (known) {
      if (known.head.position !== position) known.head = await follow(source, copy, tenant, known.head);
      continue;
    }
    const first = await copyLedger(source, copy, tenant, EMPTY_HEAD, await readSettledHead(source, tenant));
    await copy.transact((tx) => tx.run(OPEN_COPY, { tenant, head: first, keyring, epoch, format }));
    copied.set(tenant, { cleanUpTo: first.position, head: await follow(source, copy, tenant, first), epoch });
    // The kept checkpoints are ahead of the copy by now, and the source was held to them.
    const ledger = createLedger({ db: copy, keyring, now: core.now });
    await needSoundLedger({ ...core, db: copy, ledger }, trustedScope(tenant, 'operator'), 'copied', {
      unanchored: true,
    });
  }

  const waiting = (await copy.run(WAITING, {})).map(({ id }) => id);
  do await storeVectors(copy, await source.run(VECTORS, { ids: waiting.splice(0, VECTORS_TOGETHER) }));
  while (waiting.length > 0);
}

async function tenantsIn(db: Database, core: Core): Promise<Stored[]> {
  const tenants = await db.run(HEADS, {});
  for (const { id, keyring, open } of tenants) {
    if (keyring !== core.keyring.id) {
      throw new Refusal('CONFLICT', `Tenant ${id} was made with another keys folder, and would be lost.`);
    }
    if (!open) throw new Refusal('CONFLICT', `The restore, move or erasure of tenant ${id} has not finished.`);
  }
  return tenants;
}

/** Applies the events after `from` as their commits did. A payload that is gone names a later one, which must follow. */
async function follow(source: Database, copy: Database, tenant: string, from: Head): Promise<Head> {
  const head = await readSettledHead(source, tenant);
  let needed = 0;
  for await (const page of readPages(source, { tenant, after: from.position, upTo: head.position }, EVENTS_TOGETHER)) {
    const events = eventsOf(page);
    if (page.after === from.position && events[0]?.envelope.previous !== from.hash) {
      throw new Refusal('CONFLICT', `The ledger of tenant ${tenant} was changed while it was being copied.`);
    }
    for (const { erasedBy } of events.flatMap(({ payloads }) => payloads)) needed = Math.max(needed, erasedBy ?? 0);
    await copy.transact(async (tx) => {
      await applyChanges(tx, events);
      await appendEvents(tx, tenant, head, events);
    });
  }
  return needed > head.position && head.position > from.position ? follow(source, copy, tenant, head) : head;
}
