/** The policy as a file: reads and checks `memory.policy.yaml`, writes its presets, and hashes it. */
export { policyHash } from './hash.ts';
export { parsePolicy } from './parse.ts';
export { DEFAULT_POLICY, presetYaml } from './presets.ts';
export { PRESETS, TREATMENTS, type Policy, type Preset, type Treatment } from './schema.ts';
