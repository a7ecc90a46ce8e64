import { put } from '../../base/events.ts';
import { newId } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Profile } from '../../base/records.ts';
import { trustedScope } from '../../base/scope.ts';
import { PERMISSIONS } from '../../base/vocabulary.ts';
import { presetYaml } from '../../policy/file/index.ts';
import { Intake } from '../../reading/intake.ts';
import { type IssuedKey, issueKey } from '../../rules/keys.ts';
import { recordPolicy } from '../../rules/policy.ts';
import type { Core } from '../core.ts';

/** For the operator alone. The default policy is written out, so that a later release's defaults do not change it. */
export async function createTenant(core: Core, tenantName: string, id = newId()): Promise<IssuedKey> {
  const name = new Intake().required('name', tenantName, LIMITS.nameLength);
  await core.ledger.open(id);
  return core.ledger.commit(trustedScope(id, 'operator'), (_, context) => {
    const profile: Profile = {
      kind: 'profile',
      id,
      serial: 0,
      space: null,
      state: { createdAt: context.now },
      content: { name },
    };
    const policy = recordPolicy(presetYaml('default'), context.now);
    context.journal.emit({ type: 'tenant.created', space: null, changes: [put(profile), put(policy)] });
    return issueKey(context, { name: 'first key', permissions: PERMISSIONS, spaces: null, expiresAt: null });
  });
}
