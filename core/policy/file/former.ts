/** The first release's presets archived what went unused. Its tenants' policies were stored against those presets. */
import { sha256 } from '../../base/ids.ts';
import { policyHash } from './hash.ts';
import { parsePolicy } from './parse.ts';
import { PRESET_POLICIES } from './presets.ts';
import type { Policy, Preset } from './schema.ts';

function archiving(policy: Policy): Policy {
  const { EPISODIC, SEMANTIC, PROCEDURAL, PROJECT } = policy.decay;
  const decay = {
    ...policy.decay,
    EPISODIC: { ...EPISODIC, archiveAfterDays: 180 },
    SEMANTIC: { ...SEMANTIC, archiveAfterDays: 180 },
    PROCEDURAL: { ...PROCEDURAL, archiveAfterDays: 365 },
    PROJECT: { ...PROJECT, archiveAfterDays: 180 },
  };
  return { ...policy, decay };
}

const FORMER_PRESETS: Record<Preset, Policy> = {
  default: archiving(PRESET_POLICIES.default),
  personal: archiving(PRESET_POLICIES.personal),
  strict: archiving(PRESET_POLICIES.strict),
};

/** The SHA-256 of each preset's file, as that release wrote it. */
const FORMER_FILES = [
  'fd5d6f183e4abf2e9d5e79ad94ead99b0b7c029f925ccc06c20c13c84d49074e',
  '7458d03208dc7ac137f492ec34275251fc18b66988191a2e62b14a225a826289',
  '691f7839c174fa6aaf8f2b611fde6cfdc6ddd8dac8b383b0f35240575e2d6eb1',
];

/** A stored file means what it meant when it was set: its hash tells whose presets filled in what it leaves out. */
export function parseStoredPolicy(yaml: string, hash: string): Policy {
  const policy = parsePolicy(yaml);
  return policyHash(policy) === hash ? policy : parsePolicy(yaml, FORMER_PRESETS);
}

export function isFormerPreset(policy: Policy): boolean {
  return policyHash(policy) === policyHash(FORMER_PRESETS[policy.preset]);
}

/** Of a file that comes to a former preset: whether nobody chose its archiving. */
export function isUnedited(yaml: string): boolean {
  return FORMER_FILES.includes(sha256(yaml)) || !yaml.includes('archiveAfterDays');
}
