/** Runs whatever is due, for every tenant of the keyring. Any number of schedulers may share a database. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../core/commands/core.ts';
import { claim, type JobRef } from '../core/operations/jobs/leases.ts';
import type { JobRun } from '../core/operations/jobs/report.ts';
import { dueJobs, hastenInterrupted, sweepJobs, wakeJobs } from '../core/operations/jobs/schedule.ts';
import { runLeased } from './runner.ts';

const TICK_MS = 5_000;
const TICKS_BETWEEN_SWEEPS = 12;
/** Two, so that a job which waits for a model does not stop the rest, and requests keep most of the machine. */
const LANES = 2;
const DUE_TOGETHER = 100;
/** After this long a scheduled run stops at its next batch and goes to the back of the line. */
const TURN_MS = 20_000;
/** A run that takes longer than this to stop is left, and its lease runs out. */
const STOP_MS = 10_000;

export interface Scheduler {
  /** Runs what is due until nothing is. */
  drain(): Promise<void>;
  /** Keeps doing so until it is stopped. */
  start(): void;
  /** Resolves once the runs under way have ended their batch and given back their leases. */
  stop(): Promise<void>;
}

/** Wraps each run, to observe it. */
export type Watch = (job: string, work: () => Promise<JobRun>) => Promise<JobRun>;

export function createScheduler(core: Core, watch: Watch = (_, work) => work()): Scheduler {
  const upSince = core.now();
  const stopping = new AbortController();
  const turns = new Set<AbortController>();
  const lanes = new Set<Promise<void>>();
  let line: JobRef[] = [];
  let ticks = 0;
  let ticking: Promise<void> | undefined;

  const complain = (error: unknown): void => core.log.warn({ err: error }, 'The scheduler could not reach its jobs');

  async function take(ref: JobRef): Promise<void> {
    const turn = new AbortController();
    const timer = setTimeout(() => turn.abort(), TURN_MS).unref();
    turns.add(turn);
    try {
      const lease = await claim(core, ref);
      if (lease) await watch(ref.name, () => runLeased(core, lease, { signal: turn.signal, upSince }));
    } finally {
      clearTimeout(timer);
      turns.delete(turn);
    }
  }

  async function work(): Promise<void> {
    for (let ref; !stopping.signal.aborted && (ref = line.shift());) {
      // One job that cannot even be claimed must not keep the others from their turn.
      const taken = await take(ref).then(() => true, complain);
      if (taken && line.length === 0) line = await dueJobs(core, DUE_TOGETHER);
    }
  }

  async function tick(): Promise<void> {
    await wakeJobs(core);
    if (ticks === 0) await hastenInterrupted(core);
    if (ticks++ % TICKS_BETWEEN_SWEEPS === 0) await sweepJobs(core);
    line = await dueJobs(core, DUE_TOGETHER);
    while (lanes.size < LANES && line.length > 0 && !stopping.signal.aborted) {
      const lane: Promise<void> = work()
        .catch(complain)
        .finally(() => lanes.delete(lane));
      lanes.add(lane);
    }
  }

  async function keepTicking(): Promise<void> {
    while (!stopping.signal.aborted) {
      await tick().catch(complain);
      await sleep(TICK_MS, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  return {
    async drain() {
      await tick();
      await Promise.all(lanes);
    },
    start: () => void (ticking ??= keepTicking()),
    async stop() {
      stopping.abort();
      for (const turn of turns) turn.abort();
      await Promise.race([Promise.all([ticking, ...lanes]), sleep(STOP_MS, undefined, { ref: false })]);
    },
  };
}
