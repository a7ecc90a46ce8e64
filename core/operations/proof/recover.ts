/** Brings a tenant's ledger and what is kept outside it into agreement. */
import { query } from '../../../cypher/index.ts';
import { type Scope, trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { resumeErasures } from '../../commands/erasure/forget.ts';
import { execute, recordEvents } from '../../commands/execute.ts';
import { readSettledHead } from '../../ledger/commit.ts';
import { findRecords } from '../../ledger/read.ts';
import { treeOf } from '../../queries/proof/checkpoint.ts';
import { catchUp, type Listed, type ListedChange, readList } from '../../queries/proof/erasure-list.ts';
import { dropCheckpoints, keepCheckpoint, keptCheckpoints } from '../../queries/proof/kept-checkpoints.ts';
import { TERMS_EVENTS } from '../../queries/proof/kept-terms.ts';
import { areConsistent, readHashes } from '../../queries/proof/tree.ts';
import { witnessed } from '../../queries/proof/witness.ts';
import { eraseAgain, isSameSpace } from './erase-again.ts';
import { makeTermsAgain } from './terms-again.ts';

const REAPPLIED = query<{ tenant: string }, { hash: string }>('proof/reapplied');
const LIVE_SOURCES = query<{ space: string; limit: number }, { id: string }>('proof/live-sources');

const TOGETHER = 250;

/** Lists the events that the list lacks, and makes those again that the ledger lacks. Returns how many those were. */
export async function recoverErasures(core: Core, tenant: string): Promise<number> {
  const { db, keyring } = core;
  const listed = new Map<string, number>();
  /** The last erasure of each space, before which its consents and holds are moot. */
  const erasedBy = new Map<string, string>();
  for await (const { hash, position, changes } of readList(keyring, tenant)) {
    listed.set(hash, position);
    for (const { kind, id, whole } of changes) if (kind === 'space' && whole) erasedBy.set(id, hash);
  }
  const head = await readSettledHead(db, tenant);
  await catchUp(db, keyring, tenant, head, new Set(listed.keys()));
  if (listed.size === 0) return 0;

  const lost = new Set(listed.keys());
  for (const positions = [...listed.values()]; positions.length > 0;) {
    for (const [position, [hash = '']] of await readHashes(db, tenant, positions.splice(-5_000))) {
      if (position <= head.position) lost.delete(hash);
    }
  }
  for (const { hash } of lost.size > 0 ? await db.run(REAPPLIED, { tenant }) : []) lost.delete(hash);
  const count = lost.size;
  if (count === 0) return 0;

  const scope = trustedScope(tenant, 'worker:recovery');
  for await (const entry of readList(keyring, tenant)) {
    const space = entry.changes[0]?.space ?? '';
    for (const { id } of entry.changes) if (erasedBy.get(id) === entry.hash) erasedBy.delete(id);
    if (!lost.delete(entry.hash)) continue;
    if (TERMS_EVENTS.includes(entry.type)) await makeTermsAgain(core, scope, entry, erasedBy.has(space));
    else await reapply(core, scope, entry);
  }
  await resumeErasures(core, scope, true);
  return count;
}

async function reapply(core: Core, scope: Scope, entry: Listed): Promise<void> {
  for (const change of entry.changes) {
    if (change.kind === 'space' && change.whole) await emptySpace(core, scope, entry, change);
  }
  await execute(core, scope, eraseAgain(entry, entry.hash));
}

/** The space may hold sources that its erasure never saw, if the database comes from another line of history. */
async function emptySpace(core: Core, scope: Scope, entry: Listed, change: ListedChange): Promise<void> {
  const [space] = await findRecords(core.db, scope, 'space', [change.id]);
  if (!isSameSpace(space, change)) return;
  for (;;) {
    const rows = await core.db.run(LIVE_SOURCES, { space: space.id, limit: TOGETHER });
    if (rows.length === 0) return;
    const changes = rows.map(({ id }): ListedChange => ({
      op: 'erase',
      kind: 'source',
      id,
      space: space.id,
      state: null,
      whole: true,
    }));
    await execute(core, scope, eraseAgain({ ...entry, changes }));
  }
}

/**
 * Makes the ledger as it stands the one that later checks hold to, and records in it what was given up. Returns how
 * many events the last checkpoint had, or null if the ledger had not parted from it.
 */
export async function acceptLedger(core: Core, tenant: string): Promise<number | null> {
  await witnessed(core, tenant);
  const [latest] = await keptCheckpoints(core.keyring, tenant, 1);
  const head = await readSettledHead(core.db, tenant);
  if (!latest || (latest.size <= head.position && (await areConsistent(core.db, tenant, latest, treeOf(head)))))
    return null;
  await recordEvents(core, trustedScope(tenant, 'operator'), {
    type: 'ledger.rewound',
    space: null,
    data: { lostSize: latest.size, lostRoot: latest.root },
  });
  await witnessed(core, tenant);
  await dropCheckpoints(core.keyring, tenant);
  await keepCheckpoint(core, tenant, await readSettledHead(core.db, tenant));
  return latest.size;
}
