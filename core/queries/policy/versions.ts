import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { type Page, pageOfList, type PageRequest } from '../../base/pages.ts';
import type { PolicyVersion } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { Store } from '../store.ts';

const VERSIONS = query<{ tenant: string }, NodeRow>('policy/versions');
const LATEST = query<{ tenant: string }, NodeRow>('policy/latest');

/** None only for a tenant that has no policy. */
export async function latestPolicy(runner: Runner, { tenant }: Scope): Promise<PolicyVersion[]> {
  return recordsIn('policy', await runner.run(LATEST, { tenant }));
}

export async function getPolicy(store: Store, scope: Scope): Promise<PolicyVersion> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const [latest] = await latestPolicy(store.db, scope);
  if (!latest) throw new Refusal('NOT_FOUND', 'The tenant has no policy.');
  return latest;
}

export async function listPolicies(store: Store, scope: Scope, page: PageRequest): Promise<Page<PolicyVersion>> {
  need(scope, 'ADMIN', 'AUDIT');
  return pageOfList(page, recordsIn('policy', await store.db.run(VERSIONS, { tenant: scope.tenant })), (some) => some);
}
