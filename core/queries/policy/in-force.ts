import { LRUCache } from 'lru-cache';
import { query, type Runner } from '../../../cypher/index.ts';
import type { Scope } from '../../base/scope.ts';
import { readHead } from '../../ledger/read.ts';
import { DEFAULT_POLICY, parsePolicy, type Policy, policyHash } from '../../policy/file/index.ts';
import type { Store } from '../store.ts';

const BY_HASH = query<{ tenant: string; hash: string }, { yaml: string }>('policy/by-hash');

export interface Policies {
  /** A policy that the tenant's ledger holds. A hash always names the same policy, so it is read once. */
  byHash(runner: Runner, tenant: string, hash: string): Promise<Policy>;
}

export function createPolicies(): Policies {
  const parsed = new LRUCache<string, Policy>({ max: 1_000 });
  const defaultHash = policyHash(DEFAULT_POLICY);
  return {
    async byHash(runner, tenant, hash) {
      const known = hash === defaultHash ? DEFAULT_POLICY : parsed.get(hash);
      if (known) return known;
      const [row] = await runner.run(BY_HASH, { tenant, hash });
      if (!row) throw new Error(`The ledger of tenant ${tenant} lacks the policy ${hash}`);
      const policy = parsePolicy(row.yaml);
      parsed.set(hash, policy);
      return policy;
    },
  };
}

/** For work before a commit. The command itself is given the policy that is in force under the lock. */
export async function policyInForce({ db, policies }: Store, scope: Scope): Promise<Policy> {
  return policies.byHash(db, scope.tenant, (await readHead(db, scope)).policy);
}
