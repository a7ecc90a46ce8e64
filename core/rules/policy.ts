import { Refusal } from '../base/errors.ts';
import { put } from '../base/events.ts';
import type { PolicyVersion } from '../base/records.ts';
import { parsePolicy, policyHash } from '../policy/file/index.ts';
import type { Given, RuleContext } from './context.ts';

/** Committing this record puts the policy in force from the next event on. */
export function recordPolicy({ now, newId }: Given, yaml: string): PolicyVersion {
  const state = { hash: policyHash(parsePolicy(yaml)), setAt: now };
  return { kind: 'policy', id: newId(), serial: 0, space: null, state, content: { yaml } };
}

export function replacePolicy(context: RuleContext, yaml: string, expectedHash?: string | null): PolicyVersion {
  const { journal, head } = context;
  if ((expectedHash ?? head.policy) !== head.policy)
    throw new Refusal('CONFLICT', 'The policy has changed since it was read.');
  const version = recordPolicy(context, yaml);
  journal.emit({ type: 'policy.set', space: null, changes: [put(version)] });
  return version;
}
