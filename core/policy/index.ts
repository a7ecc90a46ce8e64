/** Policy: the file, its versions in a tenant's ledger, screening, and the verdicts that follow from them. */
export { type Policy, presetYaml } from './file/index.ts';
export { policyInForce } from './in-force.ts';
export { DAY_MS, expiryOf } from './retention.ts';
export { simulatePolicy } from './simulate.ts';
export { getPolicy, listPolicies, setPolicy } from './versions.ts';
