import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { type Scope, trustedScope } from '../../base/scope.ts';
import { storedTenants } from '../../queries/proof/tenants.ts';
import type { Core } from '../core.ts';
import type { Servers } from '../servers.ts';

const KEYRING_OF = query<{ tenant: string }, { keyring: string | null }>('access/keyring-of');

/** For the operator and for Stripe, who name a tenant by its id and hold no key of it. */
export async function reachTenant(
  servers: Servers,
  given: string,
  actor: 'operator' | 'stripe',
): Promise<[Core, Scope]> {
  const tenant = given.trim().toLowerCase();
  const missing = new Refusal('NOT_FOUND', 'There is no tenant with that id. A name will not do.');
  if (!/^[0-9a-f]{32}$/.test(tenant)) throw missing;
  const core = await servers.of(tenant);
  const [row] = await core.db.run(KEYRING_OF, { tenant });
  if (row?.keyring === core.keyring.id) return [core, trustedScope(tenant, actor)];
  const closed = (await storedTenants(core.db)).some(({ id, keyring }) => id === tenant && keyring === core.keyring.id);
  throw closed ? new Refusal('UNAVAILABLE', 'The tenant is being restored or erased. Try again shortly.') : missing;
}
