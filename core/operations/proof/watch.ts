import type { Core } from '../../commands/core.ts';
import { readSettledHead } from '../../ledger/commit.ts';
import type { SealedEvent } from '../../ledger/envelope.ts';
import { DEFAULT_SERVER, readPlacement } from '../../ledger/placement.ts';
import { addToList, listingOf } from '../../queries/proof/erasure-list.ts';
import { keepCheckpoint, keptCheckpoints } from '../../queries/proof/kept-checkpoints.ts';
import { keepTerms } from '../../queries/proof/kept-terms.ts';
import { type StoredTenant, storedTenants } from '../../queries/proof/tenants.ts';
import { witnessCommits } from '../../queries/proof/witness.ts';
import { finishErasing, receiptOfTenant } from './erase-tenant.ts';
import { recoverErasures } from './recover.ts';

const TENANTS_TOGETHER = 8;

/**
 * Runs before anything is served, and until it is closed. It keeps the checkpoints and the list of erasures in the keys
 * folder, and first holds the database to them.
 */
export async function watchLedgers(core: Core, server = DEFAULT_SERVER): Promise<{ close(): Promise<void> }> {
  function list(tenant: string, events: SealedEvent[]): void {
    const entries = events.flatMap(({ envelope, hash, payloads }) => {
      let bodies: Map<string, string | null> | undefined;
      const bodyOf = (commitment: string): string | null | undefined =>
        (bodies ??= new Map(payloads.map((payload) => [payload.commitment, payload.body]))).get(commitment);
      keepTerms(core.keyring, envelope, bodyOf);
      return listingOf(envelope, hash, bodyOf) ?? [];
    });
    addToList(core.keyring, tenant, entries);
  }
  core.ledger.commits.on('commit', list);
  const witness = witnessCommits(core);

  async function close(): Promise<void> {
    core.ledger.commits.off('commit', list);
    await witness.close();
  }

  try {
    const own = (await storedTenants(core.db)).filter(({ keyring }) => keyring === core.keyring.id);
    while (own.length > 0) await Promise.all(own.splice(0, TENANTS_TOGETHER).map((one) => check(core, server, one)));
  } catch (error) {
    await close();
    throw error;
  }
  return { close };
}

async function check(core: Core, server: string, { id: tenant, open }: StoredTenant): Promise<void> {
  if (await receiptOfTenant(core.keyring, tenant)) return finishErasing(core, tenant);
  const { server: home, copyOn } = await readPlacement(core.keyring, tenant);
  if (home !== server) {
    const advice = 'Run `memtrail move` to its own server, which deletes the copy';
    if (open)
      core.log.error({ tenant, server, home }, `This server has a copy of a tenant that lives elsewhere. ${advice}`);
  } else if (open) {
    await holdToFolder(core, tenant).catch(async (error: unknown) => {
      // A move may fence it at any moment, and makes the same checks before it opens the tenant again.
      const now = await readPlacement(core.keyring, tenant);
      if (now.server === server && !now.copyOn) throw error;
    });
  } else if (!copyOn) core.log.error({ tenant }, 'This tenant is not served, since its restore has not finished');
}

async function holdToFolder(core: Core, tenant: string): Promise<void> {
  const [latest] = await keptCheckpoints(core.keyring, tenant, 1);
  const head = await readSettledHead(core.db, tenant);
  if (head.position < (latest?.size ?? 0) || !(await keepCheckpoint(core, tenant, head))) {
    core.log.error(
      { tenant, size: head.position, checkpointSize: latest?.size },
      'The ledger has gone back in time or was rewritten. Run `memtrail verify`',
    );
  }
  const count = await recoverErasures(core, tenant);
  if (count > 0) core.log.warn({ tenant, count }, 'Erasures and terms that the database had lost were made again');
}
