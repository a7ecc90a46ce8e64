import { query } from '../../cypher/index.ts';
import { need, needWholeTenant, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { type NodeRow, type PolicyVersion, put, recordsIn } from '../ledger/index.ts';
import { LIMITS } from '../limits.ts';
import { type Page, pageOfList, type PageRequest } from '../pages.ts';
import { parsePolicy, policyHash } from './file/index.ts';
import { recordPolicy } from './in-force.ts';

const VERSIONS = query<{ tenant: string }, NodeRow>('policy/versions');
const LATEST = query<{ tenant: string }, NodeRow>('policy/latest');

export async function getPolicy(core: Core, scope: Scope): Promise<PolicyVersion> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const [latest] = recordsIn('policy', await core.db.run(LATEST, { tenant: scope.tenant }));
  if (!latest) throw new Refusal('NOT_FOUND', 'The tenant has no policy.');
  return latest;
}

export async function listPolicies(core: Core, scope: Scope, page: PageRequest): Promise<Page<PolicyVersion>> {
  need(scope, 'ADMIN', 'AUDIT');
  return pageOfList(page, recordsIn('policy', await core.db.run(VERSIONS, { tenant: scope.tenant })), (some) => some);
}

/** It rules what is decided from now on. What is already stored keeps its status. */
export async function setPolicy(
  core: Core,
  scope: Scope,
  request: { yaml: string; expectedHash?: string | null },
): Promise<PolicyVersion> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const hash = policyHash(parsePolicy(request.yaml));
  const version = recordPolicy(new Intake().text('the policy', request.yaml, LIMITS.documentLength), core.now());
  if (version.state.hash !== hash) throw new Refusal('BAD_USER_INPUT', 'A setting of the policy looks like a secret.');
  return core.ledger.commit(scope, (_, { journal, head }) => {
    if ((request.expectedHash ?? head.policy) !== head.policy)
      throw new Refusal('CONFLICT', 'The policy has changed since it was read.');
    journal.emit({ type: 'policy.set', space: null, changes: [put(version)] });
    return version;
  });
}
