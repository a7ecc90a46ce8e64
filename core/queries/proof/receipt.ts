import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Erasure } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { isBackedUp } from '../../ledger/backup-keys.ts';
import { readSettledHead } from '../../ledger/commit.ts';
import { inclusionPath, leafHash, provesInclusion } from '../../ledger/merkle.ts';
import type { Store } from '../store.ts';
import { treeOf } from './checkpoint.ts';
import { RECEIPT, type Stage } from './receipt-format.ts';
import { signStatement } from './signed.ts';
import { deadlineOf, describeStoreFiles, type Erasing, type StoreFiles, untilPurged } from './store-files.ts';
import { readNodes } from './tree.ts';

interface Completion extends Erasing {
  position: number;
  envelope: string;
  purgedAt: Instant | null;
  elsewhere: boolean;
}

const COMPLETION = query<{ tenant: string; erasure: string }, Completion>('proof/completion');

/** Null until the erasure is complete. Made anew each time, so that it tells of a purge since. */
export async function issueReceipt(store: Store, scope: Scope, { id, space, state }: Erasure): Promise<string | null> {
  const { requestedAt, completedAt, count } = state;
  if (completedAt === null) return null;
  const { tenant } = scope;
  const [completion] = await store.db.run(COMPLETION, { tenant, erasure: id });
  const backedUp = await isBackedUp(store.keyring, tenant, space, completedAt);
  if (!completion) throw unproven();
  const stages = stagesOf(await filesAfter(store, completion), backedUp);
  return signReceipt(store, scope, { erasure: id, count, requestedAt, completedAt, stages }, completion);
}

/** What has become of its bytes in the database's files. Null until the erasure is complete. */
export async function storeFilesOf(
  store: Store,
  { tenant }: Scope,
  { id, state }: Erasure,
): Promise<StoreFiles | null> {
  const [completion] = state.completedAt ? await store.db.run(COMPLETION, { tenant, erasure: id }) : [];
  return completion ? filesAfter(store, completion) : null;
}

async function filesAfter(store: Store, completion: Completion): Promise<StoreFiles> {
  if (completion.purgedAt) return { state: 'CLEARED', clearedAt: completion.purgedAt };
  return completion.elsewhere ? { state: 'LEFT_TO_OPERATOR' } : untilPurged(store, await deadlineOf(store, completion));
}

export async function signReceipt(
  store: Pick<Store, 'db' | 'keyring' | 'now'>,
  scope: Scope,
  claims: { erasure: string; count: number; requestedAt: Instant; completedAt: Instant; stages: Stage[] },
  { position, envelope }: Pick<Completion, 'position' | 'envelope'>,
): Promise<string> {
  const { tenant } = scope;
  const tree = treeOf(await readSettledHead(store.db, tenant));
  const path = await readNodes(store.db, tenant, inclusionPath(position, [0, tree.size]));
  if (!provesInclusion(leafHash(envelope), position, tree, path)) throw unproven();
  return signStatement(store.keyring, RECEIPT, {
    ...claims,
    tenant,
    at: store.now(),
    envelope,
    position,
    ...tree,
    path,
  });
}

function unproven(): Refusal {
  return new Refusal(
    'CONFLICT',
    'The ledger does not prove this erasure, so it has no receipt. Run `memtrail verify`.',
  );
}

export function stagesOf(files: StoreFiles, backedUp: boolean): Stage[] {
  return [
    { stage: 'graph', gone: true, detail: 'Its text, triples, vectors and orphaned entities are deleted.' },
    { stage: 'payloads', gone: true, detail: 'Its payloads in the ledger are destroyed, with their salts.' },
    { stage: 'indexes', gone: true, detail: 'No search finds it.' },
    { stage: 'storeFiles', gone: files.state === 'CLEARED', detail: describeStoreFiles(files), ...files },
    {
      stage: 'backups',
      gone: !backedUp,
      detail: backedUp
        ? 'Earlier backups may hold it, encrypted. A restore erases it again before anything is served.'
        : 'No backup made by Memtrail holds it under a key that still exists.',
    },
  ];
}
