import { LRUCache } from 'lru-cache';
import { query, type Runner } from '../../../cypher/index.ts';
import { parseStoredPolicy } from '../../policy/file/former.ts';
import { DEFAULT_POLICY, type Policy, policyHash } from '../../policy/file/index.ts';

const BY_HASH = query<{ tenant: string; hash: string }, { yaml: string }>('policy/by-hash');

export interface Policies {
  /** A policy that the tenant's ledger holds. A hash always names the same policy, so it is read once. */
  byHash(runner: Runner, tenant: string, hash: string): Promise<Policy>;
}

export async function policyFile(runner: Runner, tenant: string, hash: string): Promise<string> {
  const [row] = await runner.run(BY_HASH, { tenant, hash });
  if (!row) throw new Error(`The ledger of tenant ${tenant} lacks the policy ${hash}`);
  return row.yaml;
}

export function createPolicies(): Policies {
  const parsed = new LRUCache<string, Policy>({ max: 1_000 });
  const defaultHash = policyHash(DEFAULT_POLICY);
  return {
    async byHash(runner, tenant, hash) {
      const known = hash === defaultHash ? DEFAULT_POLICY : parsed.get(hash);
      if (known) return known;
      const policy = parseStoredPolicy(await policyFile(runner, tenant, hash), hash);
      parsed.set(hash, policy);
      return policy;
    },
  };
}
