/** What the operator does to whole tenants, on whichever server they live. */
import { isUnavailable } from '../../../cypher/index.ts';
import { newId } from '../../base/ids.ts';
import { createTenant } from '../../commands/access/tenants.ts';
import { askEach, pickServer, type Servers } from '../../commands/servers.ts';
import { DEFAULT_SERVER, readPlacement, writePlacement } from '../../ledger/placement.ts';
import { type StoredTenant, storedTenants } from '../../queries/proof/tenants.ts';
import type { IssuedKey } from '../../rules/keys.ts';
import { type Lines, restoreBackup, type Restored } from '../backup/index.ts';
import { eraseTenant, removeTenant, type TenantErasure } from '../proof/erase-tenant.ts';
import { withPlacement } from './lock.ts';
import { settle } from './move.ts';

export interface PlacedTenant extends StoredTenant {
  server: string;
  /** The other server of a move that has not ended. */
  copyOn: string | null;
}

export async function placeTenant(servers: Servers, name: string, wanted?: string | null): Promise<IssuedKey> {
  const server = pickServer(servers, wanted ?? DEFAULT_SERVER);
  const core = servers.named(server);
  const id = newId();
  if (server !== DEFAULT_SERVER) await writePlacement(core.keyring, id, { server });
  return createTenant(core, name, id);
}

/** This keyring's tenants, each once. A server that is down fails the whole, unless `onDown` is given. */
export async function placedTenants(
  servers: Servers,
  onDown?: (server: string, error: unknown) => void,
): Promise<PlacedTenant[]> {
  const lists = askEach(servers, async ({ db, keyring }, server) => {
    const placed: PlacedTenant[] = [];
    for (const tenant of await storedTenants(db)) {
      if (tenant.keyring !== keyring.id) continue;
      const { server: home, copyOn = null } = await readPlacement(keyring, tenant.id);
      if (home === server) placed.push({ ...tenant, server, copyOn });
    }
    return placed;
  }).map((list, index) =>
    list.catch((error: unknown) => {
      if (!onDown || !isUnavailable(error)) throw error;
      onDown(servers.names[index]!, error);
      return [];
    }),
  );
  return (await Promise.all(lists)).flat();
}

/** It waits for a move that is under way, and first deletes the copy that an interrupted one has left. */
export async function eraseWherever(servers: Servers, tenant: string): Promise<TenantErasure> {
  if (servers.names.length === 1) return eraseTenant(servers.main, tenant);
  return withPlacement(servers, tenant, async (placement, stillHeld) => {
    await settle(servers, tenant, placement, stillHeld);
    return eraseTenant(servers.named(placement.server), tenant);
  });
}

/** Restores each tenant where it lives, or on the default server if there is no setting for its own. */
export async function restoreWherever(servers: Servers, lines: Lines, tenants: readonly string[]): Promise<Restored[]> {
  const { keyring } = servers.main;
  const homes = new Map<string, string[]>();
  for (const tenant of tenants) {
    const was = await readPlacement(keyring, tenant);
    const server = servers.names.includes(was.server) ? was.server : DEFAULT_SERVER;
    if (server !== was.server) await writePlacement(keyring, tenant, { server });
    else if (was.copyOn) await abandonMove(servers, tenant);
    const { server: home } = await readPlacement(keyring, tenant);
    if (!homes.get(home)?.push(tenant)) homes.set(home, [tenant]);
  }
  const restored: Restored[][] = [];
  for (const [server, ids] of homes) restored.push(await restoreBackup(servers.named(server), lines, ids));
  return restored.flat();
}

/** The tenant's own copy is about to be replaced, so it need not be there. */
function abandonMove(servers: Servers, tenant: string): Promise<void> {
  return withPlacement(servers, tenant, async ({ server, copyOn }) => {
    if (copyOn && servers.names.includes(copyOn)) await removeTenant(servers.named(copyOn), tenant);
    await writePlacement(servers.main.keyring, tenant, { server });
  });
}
