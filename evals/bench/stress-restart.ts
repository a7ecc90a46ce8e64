/** Neo4j is killed under load and comes back. Nothing restarts the API processes or the workers. */
import { setTimeout as sleep } from 'node:timers/promises';
import { readCorpus } from './corpus.ts';
import type { StressOptions } from './stress.ts';
import type { Rig } from './stress-rig.ts';
import { latencies, nothingLost, type Sample, startTraffic } from './stress-traffic.ts';

/** The load before the crash, and after the recovery, unless `--minutes` is less. */
const STEADY_MS = 30_000;
const PATIENCE_MS = 120_000;
const WRITES = ['observe', 'remember', 'ingest', 'forget'];

export async function stressRestart(rig: Rig, { minutes, clients }: StressOptions): Promise<boolean> {
  const steadyMs = Math.min(STEADY_MS, minutes * 60_000);
  await rig.grow();
  const traffic = await startTraffic(rig, await readCorpus(undefined), clients);
  const { samples } = traffic;
  let [killed, back] = [Infinity, Infinity];
  const firstGood = (operations: string[]): number | undefined =>
    samples.find(({ operation, outcome, end }) => outcome === 'ok' && operations.includes(operation) && end > back)
      ?.end;
  try {
    await sleep(steadyMs);
    killed = performance.now();
    await rig.crashNeo4j();
    back = performance.now();
    while (!(firstGood(WRITES) && firstGood(['recall'])) && performance.now() < back + PATIENCE_MS) await sleep(100);
    await sleep(steadyMs);
  } finally {
    await traffic.stop();
  }

  const recovered = Math.max(firstGood(WRITES) ?? Infinity, firstGood(['recall']) ?? Infinity);
  const phaseOf = ({ start, end }: Sample): string =>
    end < killed ? 'before' : start > recovered ? 'after' : 'outage';
  for (const phase of ['before', 'outage', 'after']) {
    console.log(phase);
    console.table(latencies(samples.filter((sample) => phaseOf(sample) === phase)));
  }
  const failures = samples.filter(({ outcome }) => outcome !== 'ok');
  const seconds = (from: number, to: number): string => `${((to - from) / 1000).toFixed(1)} s`;
  console.log(`Neo4j answered ${seconds(killed, back)} after it was killed.`);
  console.log(`A write and a whole recall had both succeeded ${seconds(back, recovered)} after that.`);

  const expected = ({ operation, outcome }: Sample): boolean =>
    operation === 'recall' ? ['NONE', 'FALLBACK'].includes(outcome) : outcome === 'UNAVAILABLE';
  const amiss = failures.filter((sample) => phaseOf(sample) !== 'outage' || !expected(sample));
  console.log(`${amiss.length} of ${failures.length} failures were outside the outage, or not of the promised kind.`);
  for (const name of rig.died) console.log(`The ${name} process died.`);
  const whole = recovered < Infinity && rig.died.length === 0 && (await nothingLost(traffic));
  console.log('The target: recalls degrade, all else is UNAVAILABLE, nothing is lost, and it recovers by itself.');
  return whole && failures.length > 0 && amiss.length === 0;
}
