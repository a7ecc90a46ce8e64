import { newId } from '../base/ids.ts';
import type { PolicyVersion } from '../base/records.ts';
import type { Instant } from '../base/vocabulary.ts';
import { parsePolicy, policyHash } from '../policy/file/index.ts';

/** Committing this record puts the policy in force from the next event on. */
export function recordPolicy(yaml: string, now: Instant): PolicyVersion {
  const state = { hash: policyHash(parsePolicy(yaml)), setAt: now };
  return { kind: 'policy', id: newId(), serial: 0, space: null, state, content: { yaml } };
}
