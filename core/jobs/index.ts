/** What background jobs stand on: their leases, schedule and history, and the queries by which they find work. */
export type { Runner } from '../../cypher/index.ts';
export * as candidates from './candidates.ts';
export type { Stretch } from './candidates.ts';
export { JOB_NAMES, type JobName, jobNamed } from './catalog.ts';
export { type Derivation, readOrigins, screenDerivation, storeDerivation } from './derive.ts';
export { listJobRuns, listJobs, requestJobRun } from './history.ts';
export { claim, fence, finish, type JobRef, type Lease, LEASE_MS, LeaseLost, type Marks, renew } from './leases.ts';
export { PROBES } from './probes.ts';
export { type JobRun, later, type RunStep } from './report.ts';
export { dueJobs, hastenInterrupted, sweepJobs, wakeJobs } from './schedule.ts';
export { readVitals } from './vitals.ts';
