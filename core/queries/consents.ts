import { query, type Runner } from '../../cypher/index.ts';
import { type Page, pageOfList, type PageRequest } from '../base/pages.ts';
import type { Consent } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { withRefusals } from '../policy/consent.ts';
import type { Policy } from '../policy/file/index.ts';
import { policyInForce } from './policy/in-force.ts';
import { spaceFor } from './spaces.ts';
import type { Store } from './store.ts';

const OF_SPACES = query<{ spaces: readonly string[] }, NodeRow>('consent/of-spaces');

/** The spaces must be ones that the scope reaches. */
export async function consentsOf(runner: Runner, spaces: readonly string[]): Promise<Consent[]> {
  return recordsIn('consent', await runner.run(OF_SPACES, { spaces }));
}

/** Purposes are compared without regard to letter case. */
export function purposeKeyOf({ keyring }: Store, { tenant }: Scope, purpose: string): string {
  return keyring.hash(tenant, 'purpose', purpose.normalize().trim().toLowerCase());
}

/** The tenant's policy as the space's consents narrow it. */
export async function policyForSpace(store: Store, scope: Scope, space: string): Promise<Policy> {
  const [policy, consents] = await Promise.all([policyInForce(store, scope), consentsOf(store.db, [space])]);
  return withRefusals(policy, consents, store.now());
}

export async function listConsents(
  store: Store,
  scope: Scope,
  listing: PageRequest & { space?: string | null },
): Promise<Page<Consent>> {
  need(scope, 'READ', 'AUDIT', 'ADMIN');
  return pageOfList(listing, await consentsOf(store.db, [spaceFor(store, scope, listing.space).id]), (some) => some);
}
