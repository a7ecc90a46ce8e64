import { Refusal } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import type { PolicyVersion } from '../base/records.ts';
import { need, needWholeTenant, type Scope } from '../base/scope.ts';
import { parsePolicy, policyHash } from '../policy/file/index.ts';
import { Intake } from '../reading/intake.ts';
import { replacePolicy } from '../rules/policy.ts';
import type { Core } from './core.ts';
import { execute } from './execute.ts';

/** It rules what is decided from now on. What is already stored keeps its status. */
export async function setPolicy(
  core: Core,
  scope: Scope,
  request: { yaml: string; expectedHash?: string | null },
): Promise<PolicyVersion> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const hash = policyHash(parsePolicy(request.yaml));
  const yaml = new Intake().text('the policy', request.yaml, LIMITS.documentLength);
  if (policyHash(parsePolicy(yaml)) !== hash)
    throw new Refusal('BAD_USER_INPUT', 'A setting of the policy looks like a secret.');
  return execute(core, scope, { decide: (context) => replacePolicy(context, yaml, request.expectedHash) });
}
