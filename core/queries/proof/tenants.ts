import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Store } from '../store.ts';

export interface StoredTenant {
  id: string;
  keyring: string;
  name: string | null;
  /** False while it is being erased or restored, or where that was interrupted. No server then answers for it. */
  open: boolean;
}

const TENANTS = query<object, StoredTenant>('proof/tenants');

/** Those of other keyrings too, which are not ours to touch. */
export function storedTenants(runner: Runner): Promise<StoredTenant[]> {
  return runner.run(TENANTS, {});
}

export async function openTenants({ db, keyring }: Pick<Store, 'db' | 'keyring'>): Promise<StoredTenant[]> {
  return (await storedTenants(db)).filter((tenant) => tenant.keyring === keyring.id && tenant.open);
}

/** The one tenant that has this id or, in any letter case, this name. */
export function pickTenant<Tenant extends Pick<StoredTenant, 'id' | 'name'>>(
  tenants: Tenant[],
  wanted: string,
): Tenant {
  const lower = wanted.trim().toLowerCase();
  const tests: ((tenant: Tenant) => boolean)[] = [
    ({ id }) => id === lower,
    ({ name }) => name === wanted,
    ({ name }) => name?.toLowerCase() === lower,
  ];
  const [first, ...others] = tests.map((test) => tenants.filter(test)).find((found) => found.length > 0) ?? [];
  if (!first) throw new Refusal('NOT_FOUND', `There is no tenant "${wanted}".`);
  if (others.length === 0) return first;
  const ids = [first, ...others].map(({ id }) => id).join(', ');
  throw new Refusal('BAD_USER_INPUT', `Several tenants are named "${wanted}". Give one's id: ${ids}.`);
}
