import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { type Page, pageOfList, type PageRequest } from '../../base/pages.ts';
import type { PolicyVersion } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { Store } from '../store.ts';

const VERSIONS = query<{ tenant: string }, NodeRow>('policy/versions');
const LATEST = query<{ tenant: string }, NodeRow>('policy/latest');

export async function getPolicy(store: Store, scope: Scope): Promise<PolicyVersion> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const [latest] = recordsIn('policy', await store.db.run(LATEST, { tenant: scope.tenant }));
  if (!latest) throw new Refusal('NOT_FOUND', 'The tenant has no policy.');
  return latest;
}

export async function listPolicies(store: Store, scope: Scope, page: PageRequest): Promise<Page<PolicyVersion>> {
  need(scope, 'ADMIN', 'AUDIT');
  return pageOfList(page, recordsIn('policy', await store.db.run(VERSIONS, { tenant: scope.tenant })), (some) => some);
}
