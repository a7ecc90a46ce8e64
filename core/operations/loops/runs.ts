/** A loop's runs are read off the ledger and the job history. Nothing is stored for them. */
import { query } from '../../../cypher/index.ts';
import { type Page, pageOf, type PageRequest, windowOf } from '../../base/pages.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { type Reach, reachOf } from '../../queries/spaces.ts';
import type { JobName } from '../jobs/catalog.ts';
import { listJobRuns } from '../jobs/history.ts';
import type { JobRun, RunStep } from '../jobs/report.ts';
import type { LoopName } from './definitions.ts';

export interface LoopRun {
  id: string;
  loop: LoopName;
  trigger: string;
  position: number | null;
  actor: string;
  startedAt: Instant;
  durationMs: number | null;
  outcome: 'COMPLETED' | 'DEGRADED' | 'WAITING' | 'STOPPED' | 'FAILED';
  steps: RunStep[];
}

interface Row {
  /** With the envelope's data. */
  event: { position: number; type: string; at: Instant; actor: string } & Record<string, unknown>;
  subject: {
    state: string | null;
    decidedAt: Instant | null;
    completedAt: Instant | null;
    held: boolean | null;
  } | null;
  caused: string[];
}

type Course = Pick<LoopRun, 'durationMs' | 'outcome' | 'steps'>;

const RUNS = query<Reach & { types: string[]; before: number; limit: number }, Row>('loops/runs');

const msOf = (value: unknown): number | null => (typeof value === 'number' ? value : null);
const step = (name: string, ms: unknown, detail?: unknown): RunStep => ({
  name,
  durationMs: msOf(ms),
  detail: detail ? String(detail) : null,
});

function write({ event, caused }: Row): Course {
  const outcome =
    event.type === 'source.dropped' ? 'STOPPED' : caused.includes('model.failed') ? 'DEGRADED' : 'COMPLETED';
  const steps = [
    step('screen', event.screenMs),
    step('extract', event.extractMs),
    step('decide', event.decideMs, caused.join(', ') || event.rule),
    step('commit', null, `event ${event.position}`),
  ];
  return { durationMs: msOf(event.elapsedMs), outcome, steps };
}

function read({ event }: Row): Course {
  const steps = [step('search', event.searchMs, event.mode), step('commit', null, `event ${event.position}`)];
  return { durationMs: msOf(event.elapsedMs), outcome: event.mode === 'HYBRID' ? 'COMPLETED' : 'DEGRADED', steps };
}

function governance({ event, subject, caused }: Row): Course {
  if (!subject) return { durationMs: null, outcome: 'COMPLETED', steps: [step('decide', null, caused.join(', '))] };
  const endedAt = subject.decidedAt ?? subject.completedAt;
  const durationMs = endedAt ? Date.parse(endedAt) - Date.parse(event.at) : null;
  const steps = [step('ask', null, event.rule), step('wait', durationMs, subject.held && 'legal hold')];
  if (!endedAt) return { durationMs, outcome: 'WAITING', steps };
  const outcome = subject.state === 'REJECTED' ? 'STOPPED' : 'COMPLETED';
  return { durationMs, outcome, steps: [...steps, step('decide', null, subject.state ?? 'ERASED')] };
}

function gate({ event }: Row): Course {
  const checks = ['evidence', 'schema', 'migrations'];
  const steps = checks.map((name) =>
    step(name, event[`${name}Ms`], `${event[name] ? 'passed' : 'failed'} at ${String(event.commit)}`),
  );
  const durationMs = steps.reduce((sum, each) => sum + (each.durationMs ?? 0), 0);
  return { durationMs, outcome: checks.every((name) => event[name]) ? 'COMPLETED' : 'FAILED', steps };
}

const IN_LEDGER = {
  WRITE: { course: write, types: ['source.received', 'source.extracted', 'source.dropped'] },
  READ: { course: read, types: ['recall.served'] },
  GOVERNANCE: {
    course: governance,
    types: [
      ...['review.opened', 'erasure.requested', 'policy.set', 'hold.placed', 'hold.lifted'],
      ...['consent.granted', 'consent.withdrawn', 'consent.expired'],
    ],
  },
  RELEASE_GATE: { course: gate, types: ['gate.reported'] },
};

const IN_HISTORY: Record<'EVALUATION' | 'LEARNING', JobName[]> = {
  EVALUATION: ['evaluation', 'verification', 'checkpoint'],
  LEARNING: ['learning'],
};

async function fromLedger(
  core: Core,
  scope: Scope,
  loop: keyof typeof IN_LEDGER,
  before: number,
  limit: number,
): Promise<LoopRun[]> {
  const { course, types } = IN_LEDGER[loop];
  return (await core.db.run(RUNS, { ...reachOf(core, scope), types, before, limit })).map((row) => {
    const { position, type, actor, at } = row.event;
    return { id: `event:${position}`, loop, trigger: type, position, actor, startedAt: at, ...course(row) };
  });
}

function fromJob(loop: LoopName, run: JobRun): LoopRun {
  const { id, job, startedAt, durationMs } = run;
  const said = [...run.counts.map(({ name, count }) => `${name}: ${count}`), ...run.findings, run.error].filter(
    Boolean,
  );
  return {
    ...{ id, loop, trigger: job, position: null, actor: `worker:${job}`, startedAt, durationMs },
    outcome: run.outcome === 'SUCCEEDED' ? 'COMPLETED' : 'FAILED',
    steps: [...run.steps, step('report', null, said.join(', '))],
  };
}

export async function runAt(
  core: Core,
  scope: Scope,
  loop: keyof typeof IN_LEDGER,
  position: number,
): Promise<LoopRun> {
  return (await fromLedger(core, scope, loop, position + 1, 1))[0]!;
}

export async function listLoopRuns(
  core: Core,
  scope: Scope,
  { loop, ...request }: PageRequest & { loop: LoopName },
): Promise<Page<LoopRun>> {
  need(scope, 'AUDIT', 'ADMIN');
  if (loop === 'EVALUATION' || loop === 'LEARNING') {
    const page = await listJobRuns(core, scope, request, IN_HISTORY[loop]);
    const edges = page.edges.map(({ cursor, node }) => ({ cursor, node: fromJob(loop, node) }));
    return { ...page, edges, nodes: edges.map(({ node }) => node) };
  }
  const window = windowOf(request);
  const runs = await fromLedger(core, scope, loop, window.after || Number.MAX_SAFE_INTEGER, window.limit);
  return pageOf(
    window,
    runs,
    ({ position }) => position ?? 0,
    () => runs.length,
  );
}
