/** Which jobs are due, among the tenants of this keyring. While nothing happens, asking writes nothing. */
import { query, update } from '../../../cypher/index.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { JOB_NAMES, JOBS } from './catalog.ts';
import { hasten, type JobRef } from './leases.ts';
import { later } from './report.ts';

type Ours = { keyring: string };

const MOVED = query<Ours, { tenant: string }>('jobs/moved');
const WAKE = update<Ours & { tenants: string[]; now: Instant; jobs: object[] }>('jobs/wake');
const DUE = query<Ours & { names: string[]; now: Instant; limit: number }, JobRef>('jobs/due');
const INTERRUPTED = query<Ours, JobRef>('jobs/interrupted');
const SWEEP = update<Ours>('jobs/sweep');

const TENANTS_TOGETHER = 20;
/** A new tenant's jobs stay out of the way of its first requests for up to this long. */
const FIRST_REST_MS = 300_000;

export async function wakeJobs(core: Core): Promise<void> {
  const { db, keyring } = core;
  const moved = (await db.run(MOVED, { keyring: keyring.id })).map(({ tenant }) => tenant);
  const now = core.now();
  const jobs = JOB_NAMES.map((name) => ({
    name,
    followsUse: JOBS[name].followsUse ?? false,
    firstAt: later(now, Math.min(JOBS[name].restMs, FIRST_REST_MS)),
  }));
  for (let start = 0; start < moved.length; start += TENANTS_TOGETHER) {
    const tenants = moved.slice(start, start + TENANTS_TOGETHER);
    await db.transact((tx) => tx.run(WAKE, { keyring: keyring.id, tenants, now, jobs }));
  }
}

export function dueJobs({ db, keyring, now }: Core, limit: number): Promise<JobRef[]> {
  return db.run(DUE, { keyring: keyring.id, names: JOB_NAMES, now: now(), limit });
}

/** For a start: what a crash left half done does not wait for its turn. */
export async function hastenInterrupted(core: Core): Promise<void> {
  for (const ref of await core.db.run(INTERRUPTED, { keyring: core.keyring.id })) await hasten(core, ref, false);
}

export async function sweepJobs({ db, keyring }: Core): Promise<void> {
  await db.transact((tx) => tx.run(SWEEP, { keyring: keyring.id }));
}
