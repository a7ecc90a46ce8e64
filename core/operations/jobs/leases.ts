/**
 * One run at a time for each job of each tenant. A lease runs out by the clock, but what keeps a stalled worker from
 * committing is the fence, which needs no clock.
 */
import { type Transaction, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { newId } from '../../base/ids.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { type JobName, JOBS } from './catalog.ts';
import { type JobRun, later } from './report.ts';

export const LEASE_MS = 30_000;
/** The pauses after failures in a row. After one more, the job waits for a person. */
const BACKOFF_MS = [10_000, 60_000, 300_000, 1_800_000, 7_200_000];
const RUNS_KEPT = 100;

export interface JobRef {
  tenant: string;
  name: JobName;
}

/** A job's node, which lacks the properties that are null. */
export interface StoredJob extends JobRef {
  id: string;
  failures: number;
  /** While it runs, when its lease runs out: so the job of a worker that died falls due by itself. */
  dueAt?: Instant | null;
  restUntil?: Instant | null;
  startedAt?: Instant | null;
  run?: string | null;
  /** Whether a person asked for the run under way, and for another. */
  requested?: boolean;
  wanted?: boolean;
  /** The head when its last run began. */
  position?: number;
  hash?: string;
  marks?: string;
}

/** How far a job has followed the ledger: a position for each thing that it follows. */
export type Marks = Record<string, number>;

export interface Lease extends JobRef {
  id: string;
  run: string;
  requested: boolean;
  startedAt: Instant;
  head: { position: number; hash: string };
  marks: Marks;
}

export interface Ending {
  report: JobRun;
  /** Null for a run that covered only a part of the tenant, and so leaves the schedule as it was. */
  marks: Marks | null;
  /** When time alone will give it more to do. */
  nextAt: Instant | null;
  /** Whether it stopped with work left, to give others a turn. */
  unfinished: boolean;
}

interface Locked {
  job: StoredJob;
  head: Lease['head'] & { changed: number };
  same: boolean;
}

const LOCK = update<JobRef & { keyring: string }, Locked>('jobs/lock');
const SAVE = update<{ id: string; changes: Partial<StoredJob> }>('jobs/save');
const PASS = update<{ id: string; tenant: string; run: string | null }>('jobs/pass-lease');
const FENCE = update<{ id: string }, { run: string | null }>('jobs/fence');
const RECORD = update<{ keyring: string; tenant: string; run: object; keep: number }>('jobs/record-run');

export class LeaseLost extends Refusal {
  constructor() {
    super('CONFLICT', 'Another worker has taken over the job.');
  }
}

function withJob<Result>(
  { db, keyring }: Core,
  { tenant, name }: JobRef,
  work: (tx: Transaction, locked: Locked) => Promise<Result>,
): Promise<Result | null> {
  return db.transact(async (tx) => {
    const [locked] = await tx.run(LOCK, { tenant, name, keyring: keyring.id });
    return locked ? work(tx, locked) : null;
  });
}

async function save(tx: Transaction, { id, tenant }: StoredJob, changes: Partial<StoredJob>): Promise<void> {
  await tx.run(SAVE, { id, changes });
  if (changes.run !== undefined) await tx.run(PASS, { id, tenant, run: changes.run });
}

async function record(tx: Transaction, { keyring }: Core, tenant: string, report: JobRun): Promise<void> {
  const run = { job: report.job, report: JSON.stringify(report) };
  await tx.run(RECORD, { keyring: keyring.id, tenant, run, keep: RUNS_KEPT });
}

/** Null while another holds the lease or, unless `evenEarly`, where the job is not due. */
export function claim(core: Core, ref: JobRef, evenEarly = false): Promise<Lease | null> {
  return withJob(core, ref, async (tx, { job, head, same }) => {
    const now = core.now();
    const due = job.dueAt != null && job.dueAt <= now;
    if (!due && (job.run || !evenEarly)) return null;

    const failures = job.failures + (job.run ? 1 : 0);
    if (job.run) await record(tx, core, job.tenant, abandoned(job, job.run));
    // A job that keeps killing its worker must stop being tried, like any other that keeps failing.
    if (job.run && failures > BACKOFF_MS.length && !evenEarly) {
      await save(tx, job, { run: null, dueAt: null, failures });
      return null;
    }
    const run = newId();
    const requested = evenEarly || job.wanted === true;
    const marks = (same && job.marks) || '{}';
    await save(tx, job, {
      run,
      failures,
      requested,
      marks,
      wanted: false,
      startedAt: now,
      dueAt: later(now, LEASE_MS),
    });
    return { ...ref, id: job.id, run, requested, startedAt: now, head, marks: JSON.parse(marks) as Marks };
  });
}

function abandoned({ name, requested = false, startedAt }: StoredJob, id: string): JobRun {
  const nothing = { durationMs: null, steps: [], counts: [], findings: [], error: null };
  return { id, job: name, requested, outcome: 'ABANDONED', startedAt: startedAt ?? '', ...nothing };
}

export async function renew(core: Core, lease: Lease): Promise<void> {
  await withJob(core, lease, async (tx, { job }) => {
    if (job.run === lease.run) await save(tx, job, { dueAt: later(core.now(), LEASE_MS) });
  });
}

/** For a command's own transaction. Once it has passed, nobody can take the lease until that transaction ends. */
export async function fence(tx: Transaction, { id, run }: Lease): Promise<void> {
  const [holder] = await tx.run(FENCE, { id });
  if (holder?.run !== run) throw new LeaseLost();
}

/** Gives the lease back, keeps the report, and sets when the job is next due. Does nothing if the lease was lost. */
export async function finish(core: Core, lease: Lease, { report, marks, nextAt, unfinished }: Ending): Promise<void> {
  await withJob(core, lease, async (tx, { job, head }) => {
    if (job.run !== lease.run) return;
    const now = core.now();
    const succeeded = report.outcome === 'SUCCEEDED';
    if (!succeeded || report.requested || report.counts.length > 0) await record(tx, core, job.tenant, report);
    if (marks === null) return save(tx, job, { run: null, dueAt: job.failures > BACKOFF_MS.length ? null : now });

    const { restMs, followsUse } = JOBS[job.name];
    const restUntil = later(lease.startedAt, restMs);
    const moved = (followsUse ? head.position : head.changed) > lease.head.position;
    const wantedAt = moved ? now : nextAt;
    const pause = BACKOFF_MS[job.failures];
    const retryAt = pause === undefined ? null : later(now, pause);
    const usualAt = unfinished ? now : wantedAt && (wantedAt > restUntil ? wantedAt : restUntil);
    await save(tx, job, {
      run: null,
      dueAt: job.wanted ? now : succeeded ? usualAt : retryAt,
      restUntil,
      failures: succeeded ? 0 : job.failures + 1,
      position: lease.head.position,
      hash: lease.head.hash,
      marks: JSON.stringify(marks),
    });
  });
}

/** Makes a job due now. Where a person asks, its tries begin anew, and a run under way is followed by another. */
export async function hasten(core: Core, ref: JobRef, byPerson: boolean): Promise<void> {
  await withJob(core, ref, (tx, { job }) =>
    save(tx, job, { ...(!job.run && { dueAt: core.now() }), ...(byPerson && { wanted: true, failures: 0 }) }),
  );
}
