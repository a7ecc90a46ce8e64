/** Many small tenants: what each costs to make and to use, to keep, and to the workers. */
import { createScheduler } from '../../workers/index.ts';
import { percentile } from '../recall/statistics.ts';
import { readCorpus } from './corpus.ts';
import type { StressOptions } from './stress.ts';
import type { Rig } from './stress-rig.ts';
import { latencies, type Sample, sampled } from './stress-traffic.ts';
import { millisecondsOf, throughput } from './timing.ts';

const WRITES = 3;
const TOGETHER = 4;
const STEPS = 5;
/** How much more the last fifth of the tenants may cost than the second. The first warms up. */
const SLOWER = 1.5;
const IDLE_TICKS = 9;
/** Past the rest that a new tenant's jobs take before their first run. */
const LATER_MS = 301_000;

export async function stressTenants(rig: Rig, { tenants }: StressOptions): Promise<boolean> {
  const corpus = await readCorpus(undefined);
  const conversations = corpus.conversations();
  const samples: Sample[] = [];

  async function live(): Promise<void> {
    const start = performance.now();
    const client = await rig.tenant('small');
    samples.push({ operation: 'createTenant', outcome: 'ok', start, end: performance.now() });
    const texts = conversations.next().value.slice(0, WRITES);
    for (const { text } of texts) {
      samples.push(
        await sampled('observe', async () => void (await client.observe({ space: 'a', messages: [{ text }] }))),
      );
    }
    const recall = async (): Promise<string> => {
      const { mode, items } = await client.recall({ spaces: ['a'], query: texts[0]!.text });
      if (mode !== 'HYBRID') return mode;
      const found = items.filter(({ memory }) => memory.verbatim).map(({ memory }) => memory.text);
      if (found.some((text) => !texts.some((own) => own.text === text))) return 'FOREIGN';
      return found.includes(texts[0]!.text) ? 'ok' : 'MISSED';
    };
    samples.push(await sampled('recall', recall));
  }

  // So that Neo4j has planned each query before the clock starts.
  await live();
  samples.length = 0;

  const rows: Record<string, number>[] = [];
  for (let step = 1, made = 0; step <= STEPS; step++) {
    const upTo = Math.round((step * tenants) / STEPS);
    if (upTo === made) continue;
    const perSecond = await throughput(live, TOGETHER, upTo - made);
    const sizes = Object.entries(await rig.resident()).map(([name, size]) => [`${name} MB`, Math.round(size)]);
    rows.push({ tenants: (made = upTo), 'ms a tenant': Math.round(1000 / perSecond), ...Object.fromEntries(sizes) });
  }
  console.table(latencies(samples));
  console.table(rows);
  const [warm, last] = [rows[1] ?? rows[0]!, rows.at(-1)!];
  for (const name of last === warm ? [] : ['api', 'neo4j']) {
    const each = (1024 * (last[`${name} MB`]! - warm[`${name} MB`]!)) / (last.tenants! - warm.tenants!);
    console.log(`${name}: ${Math.round(each)} kB for each further tenant.`);
  }

  const failedJobs = await sweep(rig, tenants);
  const ratio = last['ms a tenant']! / warm['ms a tenant']!;
  console.log(`The last tenants cost ${ratio.toFixed(2)} times the early ones.`);
  console.log(`The target: no request or job fails, and that is at most ${SLOWER}.`);
  return samples.every(({ outcome }) => outcome === 'ok') && failedJobs === 0 && ratio <= SLOWER;
}

/** Runs a worker's scheduler in this process, where its rounds can be timed. Resolves with how many runs failed. */
async function sweep(rig: Rig, tenants: number): Promise<number> {
  let ahead = 0;
  const runs: Sample[] = [];
  const scheduler = createScheduler(await rig.core(() => ahead), async (job, work) => {
    const start = performance.now();
    const run = await work();
    runs.push({ operation: job, outcome: run.outcome, start, end: performance.now() });
    return run;
  });
  const waking = await millisecondsOf(scheduler.drain);
  ahead = LATER_MS;
  const working = await millisecondsOf(scheduler.drain);
  const idle: number[] = [];
  for (let tick = 0; tick < IDLE_TICKS; tick++) idle.push(await millisecondsOf(scheduler.drain));
  await scheduler.stop();

  console.table(latencies(runs));
  const row = (ms: number): object => ({ ms: Math.round(ms), 'ms a tenant': Number((ms / tenants).toFixed(2)) });
  console.table({
    'every job of every tenant, once': row(waking + working),
    'a look with nothing due': row(percentile(idle, 0.5)),
  });
  return runs.filter(({ outcome }) => outcome === 'FAILED').length;
}
