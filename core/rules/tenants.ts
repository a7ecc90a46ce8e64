import { put } from '../base/events.ts';
import type { Profile } from '../base/records.ts';
import { PERMISSIONS } from '../base/vocabulary.ts';
import { presetYaml } from '../policy/file/presets.ts';
import type { RuleContext } from './context.ts';
import { type IssuedKey, issueKey } from './keys.ts';
import { recordPolicy } from './policy.ts';

export function openTenant(context: RuleContext, name: string, secret: string): IssuedKey {
  const { journal, scope, now } = context;
  const profile: Profile = {
    kind: 'profile',
    id: scope.tenant,
    serial: 0,
    space: null,
    state: { createdAt: now },
    content: { name },
  };
  const policy = recordPolicy(context, presetYaml('default'));
  journal.emit({ type: 'tenant.created', space: null, changes: [put(profile), put(policy)] });
  return issueKey(context, { name: 'first key', permissions: PERMISSIONS, spaces: null, expiresAt: null }, secret);
}
