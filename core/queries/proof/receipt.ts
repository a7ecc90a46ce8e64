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
import { readNodes } from './tree.ts';

interface Completion {
  position: number;
  envelope: string;
  purgedAt: Instant | null;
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
  const stages = stagesOf(completion.purgedAt, backedUp);
  return signReceipt(store, scope, { erasure: id, count, requestedAt, completedAt, stages }, completion);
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

export function stagesOf(purgedAt: Instant | null, backedUp: boolean): Stage[] {
  return [
    { stage: 'graph', gone: true, detail: 'Its text, triples, vectors and orphaned entities are deleted.' },
    { stage: 'payloads', gone: true, detail: 'Its payloads in the ledger are destroyed, with their salts.' },
    { stage: 'indexes', gone: true, detail: 'No search finds it.' },
    {
      stage: 'storeFiles',
      gone: purgedAt !== null,
      detail: purgedAt
        ? `The database was written anew at ${purgedAt}, and its old files were deleted.`
        : 'Neo4j may keep deleted values in its store, index and log files until the next purge.',
    },
    {
      stage: 'backups',
      gone: !backedUp,
      detail: backedUp
        ? 'Earlier backups may hold it, encrypted. A restore erases it again before anything is served.'
        : 'No backup made by Memtrail holds it under a key that still exists.',
    },
  ];
}
