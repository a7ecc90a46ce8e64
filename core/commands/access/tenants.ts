import { newId } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import { trustedScope } from '../../base/scope.ts';
import { policyHash } from '../../policy/file/hash.ts';
import { DEFAULT_POLICY } from '../../policy/file/presets.ts';
import { Intake } from '../../reading/intake.ts';
import type { IssuedKey } from '../../rules/keys.ts';
import { openTenant } from '../../rules/tenants.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { newSecret } from './keys.ts';

/** For the operator alone. The default policy is written out, so that a later release's defaults do not change it. */
export async function createTenant(core: Core, tenantName: string, id = newId()): Promise<IssuedKey> {
  const name = new Intake().required('name', tenantName, LIMITS.nameLength);
  await core.ledger.open(id, policyHash(DEFAULT_POLICY));
  const secret = newSecret();
  return execute(core, trustedScope(id, 'operator'), { decide: (context) => openTenant(context, name, secret) });
}
