import type { Core } from '../core.ts';
import { Intake } from '../intake.ts';
import { newId, type Profile, put } from '../ledger/index.ts';
import { LIMITS } from '../limits.ts';
import { recordPolicy } from '../policy/in-force.ts';
import { presetYaml } from '../policy/file/index.ts';
import { PERMISSIONS } from '../words.ts';
import { type IssuedKey, issueKey } from './keys.ts';
import { trustedScope } from './scope.ts';

/** For the operator alone. The default policy is written out, so that a later release's defaults do not change it. */
export async function createTenant(core: Core, tenantName: string, id = newId()): Promise<IssuedKey> {
  const name = new Intake().required('name', tenantName, LIMITS.nameLength);
  await core.ledger.open(id);
  return core.ledger.commit(trustedScope(id, 'operator'), (_, moment) => {
    const profile: Profile = {
      kind: 'profile',
      id,
      serial: 0,
      space: null,
      state: { createdAt: moment.now },
      content: { name },
    };
    const policy = recordPolicy(presetYaml('default'), moment.now);
    moment.journal.emit({ type: 'tenant.created', space: null, changes: [put(profile), put(policy)] });
    return issueKey(moment, { name: 'first key', permissions: PERMISSIONS, spaces: null, expiresAt: null });
  });
}
