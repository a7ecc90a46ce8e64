import { rm } from 'node:fs/promises';
import { query, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { type Folder, pathOf, readIfThere, replaceFile } from '../../ledger/folder.ts';
import type { NodeRow } from '../../ledger/nodes.ts';
import { DEFAULT_POLICY } from '../../policy/file/index.ts';
import { parseReceipt, RECEIPT } from '../../queries/proof/receipt-format.ts';
import { signReceipt, stagesOf } from '../../queries/proof/receipt.ts';
import { signStatement } from '../../queries/proof/signed.ts';
import { deadlineOf, owedErasures, untilPurged } from '../../queries/proof/store-files.ts';
import { readPage } from '../../queries/proof/stored.ts';
import { storedTenants } from '../../queries/proof/tenants.ts';
import { witnessed } from '../../queries/proof/witness.ts';
import { later } from '../jobs/report.ts';

type Named = { tenant: string };
const HOLDINGS = query<Named, { memories: number; holds: number }>('proof/tenant-holdings');
export const SPACES = query<Named, NodeRow>('proof/spaces');
const CLOSE = update<Named & { keyring: string }>('proof/close-tenant');
const DELETE = update<Named>('proof/delete-tenant');
const END_ERASING = update<Named>('proof/end-erasing');
const NOTE_REMAINS = update<Named & { keyring: string; at: Instant; dueBy: Instant }>('purge/note-remains');

export interface TenantErasure {
  tenant: string;
  count: number;
  receipt: string;
}

/** All that is left of an erased tenant, and what keeps it from being restored. Null for any other. */
export function receiptOfTenant(folder: Folder, tenant: string): Promise<string | null> {
  return readIfThere(pathOf(folder, tenant, 'erased.json'));
}

/** For the operator alone. Asking again finishes what was interrupted, and gives the receipt again. */
export async function eraseTenant(core: Core, tenant: string): Promise<TenantErasure> {
  const missing = new Refusal('NOT_FOUND', 'There is no tenant with that id.');
  if (!/^[0-9a-f]{32}$/.test(tenant)) throw missing;
  let receipt = await receiptOfTenant(core.keyring, tenant);
  if (receipt === null) {
    const stored = (await storedTenants(core.db)).find(({ id }) => id === tenant);
    if (stored?.keyring !== core.keyring.id) throw missing;
    if (!stored.open) throw new Refusal('CONFLICT', 'The tenant is being restored. Let that finish, or run it again.');
    receipt = await recordErasure(core, tenant);
    await replaceFile(pathOf(core.keyring, tenant, 'erased.json'), receipt);
  }
  await finishErasing(core, tenant);
  return { tenant, count: parseReceipt(receipt).count, receipt };
}

async function recordErasure(core: Core, tenant: string): Promise<string> {
  const scope = trustedScope(tenant, 'operator');
  const { after, count, now, policy } = await execute(core, scope, {
    load: (tx) => tx.run(HOLDINGS, { tenant }),
    decide({ journal, head, now }, [{ memories: count, holds } = { memories: 0, holds: 0 }]) {
      if (holds > 0) throw new Refusal('LEGAL_HOLD', 'The tenant has a legal hold. Nothing was erased: lift it first.');
      journal.emit({ type: 'tenant.erased', space: null, data: { erasure: tenant, count } });
      return { after: head.position, count, now, policy: head.policy };
    },
  });
  const position = after + 1;
  const [event] = (await readPage(core.db, { tenant, after, upTo: position })).events;
  const earlier = (await owedErasures(core, tenant)).map(({ dueBy }) => dueBy);
  const own = await deadlineOf(core, { tenant, at: now, policy, inForce: policy });
  const stages = stagesOf(await untilPurged(core, [own, ...earlier].sort()[0]!), false);
  const claims = { erasure: tenant, count, requestedAt: now, completedAt: now, stages };
  return signReceipt(core, scope, claims, { position, envelope: event?.text ?? '' });
}

export async function finishErasing(core: Core, tenant: string): Promise<void> {
  await deleteTenant(core, tenant);
  await witnessed(core, tenant);
  for (const entry of [
    'backup-keys',
    'checkpoints',
    'erasures.jsonl',
    'listed.json',
    'terms',
    'placement.json',
  ] as const) {
    await rm(pathOf(core.keyring, tenant, entry), { recursive: true, force: true });
  }
  const { stages } = parseReceipt((await receiptOfTenant(core.keyring, tenant)) ?? '');
  const files = stages.find(({ stage }) => stage === 'storeFiles');
  await endErasing(core, tenant, files?.gone ? null : String(files?.dueBy ?? core.now()));
}

/** Leaves nothing of the tenant in this database, and the keys folder as it is. */
export async function removeTenant(core: Core, tenant: string): Promise<void> {
  await deleteTenant(core, tenant);
  await endErasing(core, tenant, later(core.now(), DEFAULT_POLICY.erasure.purgeWithinHours * 3_600_000));
}

/** With the tenant's ledger gone, a note of its own says by when the files are to be purged of it. */
async function endErasing({ db, keyring, now, ownStore }: Core, tenant: string, dueBy: Instant | null): Promise<void> {
  await db.transact(async (tx) => {
    if (ownStore && dueBy) await tx.run(NOTE_REMAINS, { tenant, keyring: keyring.id, at: now(), dueBy });
    await tx.run(END_ERASING, { tenant });
  });
}

/** Signs an erased tenant's receipt again, to say that the store's files are gone. */
export async function noteTenantPurged({ keyring, now }: Core, tenant: string): Promise<void> {
  const text = await receiptOfTenant(keyring, tenant);
  if (text === null) return;
  const { format, version, key, signature, ...claims } = parseReceipt(text);
  // Its erasure may have been on another server, after it was moved from this one.
  if (!claims.stages.some(({ dueBy }) => dueBy)) return;
  const at = now();
  const stages = stagesOf({ state: 'CLEARED', clearedAt: at }, false);
  await replaceFile(pathOf(keyring, tenant, 'erased.json'), signStatement(keyring, RECEIPT, { ...claims, at, stages }));
}

/** Takes the tenant out of the database. It stays listed, as closed, until it is restored or wholly erased. */
export async function deleteTenant({ db, keyring, search }: Core, tenant: string): Promise<void> {
  await db.transact((tx) => tx.run(CLOSE, { tenant, keyring: keyring.id }));
  for (const { node } of await db.run(SPACES, { tenant })) await search.drop(node.id as string);
  await db.runAlone(DELETE, { tenant });
}
