import { Refusal } from '../base/errors.ts';
import { put } from '../base/events.ts';
import { LIMITS } from '../base/limits.ts';
import type { PolicyVersion } from '../base/records.ts';
import { need, needWholeTenant, type Scope } from '../base/scope.ts';
import { parsePolicy, policyHash } from '../policy/file/index.ts';
import { Intake } from '../reading/intake.ts';
import { recordPolicy } from '../rules/policy.ts';
import type { Core } from './core.ts';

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
