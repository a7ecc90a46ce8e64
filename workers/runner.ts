/** One run of one job: from taking its lease to its report. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../core/base/errors.ts';
import { newId } from '../core/base/ids.ts';
import { trustedScope } from '../core/base/scope.ts';
import type { Core } from '../core/commands/core.ts';
import { readHead } from '../core/ledger/read.ts';
import type { JobName } from '../core/operations/jobs/catalog.ts';
import { claim, finish, type JobRef, type Lease, LEASE_MS, type Marks, renew } from '../core/operations/jobs/leases.ts';
import type { JobRun } from '../core/operations/jobs/report.ts';
import { kindOf } from '../core/operations/observability/index.ts';
import { policyInForce } from '../core/queries/policy/in-force.ts';
import { archive } from './archive.ts';
import { checkpoint } from './checkpoint.ts';
import { compaction } from './compaction.ts';
import { compression } from './compression.ts';
import { conflicts } from './conflicts.ts';
import { decay } from './decay.ts';
import { embedding } from './embedding.ts';
import { evaluation } from './evaluation.ts';
import { extraction } from './extraction.ts';
import { learning } from './learning.ts';
import { promotion } from './promotion.ts';
import { reflection } from './reflection.ts';
import { rereading } from './rereading.ts';
import { retention } from './retention.ts';
import { type Job, Run, type RunOptions } from './run.ts';
import { screening } from './screening.ts';
import { validity } from './validity.ts';
import { verification } from './verification.ts';

const WORK: Record<JobName, Job> = {
  archive,
  checkpoint,
  compaction,
  compression,
  conflicts,
  decay,
  embedding,
  evaluation,
  extraction,
  learning,
  promotion,
  reflection,
  rereading,
  retention,
  screening,
  validity,
  verification,
};

/** Runs a job for a person, due or not. It waits a while for a run that is under way. A dry run leaves no trace. */
export async function runJob(core: Core, ref: JobRef, options: RunOptions = {}): Promise<JobRun> {
  if (options.dryRun) {
    const head = await readHead(core.db, trustedScope(ref.tenant, 'operator'));
    const lease = { ...ref, id: '', run: newId(), requested: true, startedAt: core.now(), head, marks: {} };
    return (await attempt(core, lease, options)).report;
  }
  for (const deadline = Date.now() + 2 * LEASE_MS; Date.now() < deadline; await sleep(500)) {
    const lease = await claim(core, ref, true);
    if (lease) return runLeased(core, lease, options);
  }
  throw new Refusal('CONFLICT', `Another worker is running ${ref.name} for this tenant. Try again when it has ended.`);
}

export async function runLeased(core: Core, lease: Lease, options: RunOptions): Promise<JobRun> {
  const heartbeat = setInterval(() => {
    renew(core, lease).catch((error: unknown) => core.log.warn({ err: error }, 'A lease could not be renewed'));
  }, LEASE_MS / 3).unref();
  const { report, run } = await attempt(core, lease, options).finally(() => clearInterval(heartbeat));
  await finish(core, lease, {
    report,
    marks: options.space ? null : marksAfter(lease, report, run),
    nextAt: run?.nextAt ?? null,
    unfinished: run?.unfinished ?? false,
  });
  return report;
}

/** What a check found wrong is looked at again until it is right. A run that failed keeps the ground that it gained. */
function marksAfter(lease: Lease, { findings, error }: JobRun, run: Run | undefined): Marks {
  if (findings.length > 0) return { ...lease.marks, ...run?.firstMarks };
  return { ...(error ? lease.marks : {}), ...run?.marks };
}

async function attempt(core: Core, lease: Lease, options: RunOptions): Promise<{ report: JobRun; run?: Run }> {
  const { run: id, tenant, name: job, requested, startedAt } = lease;
  const started = performance.now();
  let run: Run | undefined;
  let error: string | null = null;
  try {
    run = new Run(core, lease, await policyInForce(core, trustedScope(tenant, `worker:${job}`)), options);
    await WORK[job](run);
  } catch (thrown) {
    error = kindOf(thrown);
    core.log.warn({ err: thrown, tenant, job, run: id }, 'A job failed');
  }
  const findings = [...(run?.findings ?? [])];
  if (findings.length > 0) core.log.error({ tenant, job, run: id, findings }, 'A check found something wrong');
  const report: JobRun = {
    ...{ id, job, requested, startedAt, findings, error },
    outcome: error ? 'FAILED' : findings.length > 0 ? 'FINDINGS' : 'SUCCEEDED',
    durationMs: Math.round(performance.now() - started),
    steps: [...(run?.steps ?? [])].map(([name, ms]) => ({ name, durationMs: Math.round(ms), detail: null })),
    counts: [...(run?.counts ?? [])].map(([name, count]) => ({ name, count })),
  };
  return { report, run };
}
