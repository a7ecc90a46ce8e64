import { query } from '../../cypher/index.ts';
import type { Scope } from '../access/scope.ts';
import { isBackedUp } from '../backup/keys.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { type Erasure, readSettledHead } from '../ledger/index.ts';
import { inclusionPath, leafHash, provesInclusion } from '../ledger/merkle.ts';
import type { Instant } from '../words.ts';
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
export async function issueReceipt(core: Core, scope: Scope, { id, space, state }: Erasure): Promise<string | null> {
  const { requestedAt, completedAt, count } = state;
  if (completedAt === null) return null;
  const { tenant } = scope;
  const [completion] = await core.db.run(COMPLETION, { tenant, erasure: id });
  const backedUp = await isBackedUp(core.keyring, tenant, space, completedAt);
  if (!completion) throw unproven();
  const stages = stagesOf(completion.purgedAt, backedUp);
  return signReceipt(core, scope, { erasure: id, count, requestedAt, completedAt, stages }, completion);
}

export async function signReceipt(
  core: Pick<Core, 'db' | 'keyring' | 'now'>,
  scope: Scope,
  claims: { erasure: string; count: number; requestedAt: Instant; completedAt: Instant; stages: Stage[] },
  { position, envelope }: Pick<Completion, 'position' | 'envelope'>,
): Promise<string> {
  const { tenant } = scope;
  const tree = treeOf(await readSettledHead(core.db, tenant));
  const path = await readNodes(core.db, tenant, inclusionPath(position, [0, tree.size]));
  if (!provesInclusion(leafHash(envelope), position, tree, path)) throw unproven();
  return signStatement(core.keyring, RECEIPT, { ...claims, tenant, at: core.now(), envelope, position, ...tree, path });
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
