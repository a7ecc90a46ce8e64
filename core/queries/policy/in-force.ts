import type { Scope } from '../../base/scope.ts';
import { readHead } from '../../ledger/read.ts';
import type { Policy } from '../../policy/file/index.ts';
import type { Store } from '../store.ts';

/** For work before a commit. The command itself is given the policy that is in force under the lock. */
export async function policyInForce({ db, policies }: Store, scope: Scope): Promise<Policy> {
  return policies.byHash(db, scope.tenant, (await readHead(db, scope)).policy);
}
