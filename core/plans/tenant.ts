import { query } from '../../cypher/index.ts';
import { type Scope, trustedScope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import type { Servers } from '../placement/index.ts';
import { storedTenants } from '../proof/tenants.ts';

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
