/** The jobs and their runs, as the API shows them. */
import { query } from '../../../cypher/index.ts';
import { type Page, pageOf, type PageRequest, windowOf } from '../../base/pages.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { JOB_NAMES, type JobName, jobNamed, JOBS } from './catalog.ts';
import { hasten, type StoredJob } from './leases.ts';
import type { JobRun } from './report.ts';

const LIST = query<{ tenant: string }, { job: StoredJob; report: string | null }>('jobs/list');
const RUNS = query<
  { tenant: string; jobs: readonly JobName[]; before: number; limit: number },
  { serial: number; report: string }
>('jobs/list-runs');

export interface JobView {
  name: JobName;
  description: string;
  state: 'IDLE' | 'DUE' | 'RUNNING' | 'RETRYING' | 'WAITING';
  dueAt: Instant | null;
  lastStartedAt: Instant | null;
  failures: number;
  lastRun: JobRun | null;
}

function stateOf({ run, dueAt, failures = 0 }: Partial<StoredJob>, now: Instant): JobView['state'] {
  if (dueAt == null) return failures > 0 ? 'WAITING' : 'IDLE';
  if (dueAt <= now) return 'DUE';
  return run ? 'RUNNING' : failures > 0 ? 'RETRYING' : 'IDLE';
}

export async function listJobs(core: Core, scope: Scope): Promise<JobView[]> {
  need(scope, 'ADMIN', 'AUDIT');
  needWholeTenant(scope);
  const rows = await core.db.run(LIST, { tenant: scope.tenant });
  return JOB_NAMES.map((name) => {
    const { job, report } = rows.find((row) => row.job.name === name) ?? {};
    const state = stateOf(job ?? {}, core.now());
    return {
      name,
      description: JOBS[name].description,
      state,
      dueAt: state === 'RUNNING' ? null : (job?.dueAt ?? null),
      lastStartedAt: job?.startedAt ?? null,
      failures: job?.failures ?? 0,
      lastRun: report ? (JSON.parse(report) as JobRun) : null,
    };
  });
}

export async function listJobRuns(
  core: Core,
  scope: Scope,
  { job, ...page }: PageRequest & { job?: string | null },
  among: readonly JobName[] = JOB_NAMES,
): Promise<Page<JobRun>> {
  need(scope, 'ADMIN', 'AUDIT');
  needWholeTenant(scope);
  const window = windowOf(page);
  const rows = await core.db.run(RUNS, {
    tenant: scope.tenant,
    jobs: job == null ? among : [jobNamed(job)],
    before: window.after || Number.MAX_SAFE_INTEGER,
    limit: window.limit,
  });
  const runs = rows.map(({ report }) => JSON.parse(report) as JobRun);
  return pageOf(
    window,
    runs,
    (_, index) => rows[index]!.serial,
    () => runs.length,
  );
}

export async function requestJobRun(core: Core, scope: Scope, job: string): Promise<JobView> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const name = jobNamed(job);
  await hasten(core, { tenant: scope.tenant, name }, true);
  return (await listJobs(core, scope)).find((view) => view.name === name)!;
}
