/** Mixed load for a long while: does anything fail, and does memory level off? */
import { setTimeout as sleep } from 'node:timers/promises';
import { readCorpus } from './corpus.ts';
import type { StressOptions } from './stress.ts';
import type { Rig } from './stress-rig.ts';
import { latencies, nothingLost, startTraffic } from './stress-traffic.ts';

const READINGS = 60;
const SHOWN_EVERY = 6;
/** Of a process's size, in a minute. The JVM is not held to it: its heap and page cache grow until their set limits. */
const FLAT = 0.01;

export async function stressLoad(rig: Rig, { minutes, clients }: StressOptions): Promise<boolean> {
  await rig.grow();
  const traffic = await startTraffic(rig, await readCorpus(undefined), clients);
  const start = performance.now();
  const readings: { minute: number; done: number; sizes: Record<string, number> }[] = [];
  try {
    for (let index = 0; index <= READINGS; index++) {
      await sleep(Math.max(0, start + (index * minutes * 60_000) / READINGS - performance.now()));
      const sizes = await rig.resident();
      readings.push({ minute: (performance.now() - start) / 60_000, done: traffic.samples.length, sizes });
    }
  } finally {
    await traffic.stop();
  }

  console.table(latencies(traffic.samples));
  const shown = readings.filter((_, index) => index % SHOWN_EVERY === 0);
  console.table(
    shown.map(({ minute, done, sizes }, index) => {
      const last = shown[index - 1];
      const rate = last ? Math.round((done - last.done) / (60 * (minute - last.minute))) : 0;
      const mb = Object.entries(sizes).map(([name, size]) => [`${name} MB`, Math.round(size)]);
      return { minute: Number(minute.toFixed(1)), 'requests/s': rate, ...Object.fromEntries(mb) };
    }),
  );

  // The first half is left to warming up: compiled code, caches and the collector's own sizing.
  const late = readings.slice(READINGS / 2);
  const growth = Object.entries(late.at(-1)?.sizes ?? {}).map(([name, size]) => {
    const slope = slopeOf(late.map(({ minute, sizes }) => [minute, sizes[name] ?? 0]));
    console.log(
      `${name}: ${slope.toFixed(1)} MB a minute over the second half (${((100 * slope) / size).toFixed(2)}%).`,
    );
    return name === 'neo4j' ? 0 : slope / size;
  });
  const failed = traffic.samples.filter(({ outcome }) => outcome !== 'ok').length;
  console.log(`${failed} of ${traffic.samples.length} requests from ${clients} clients failed or were degraded.`);
  for (const name of rig.died) console.log(`The ${name} process died.`);
  const whole = rig.died.length === 0 && (await nothingLost(traffic));
  console.log(
    `The target: none fails, nothing is lost, and the API processes and the workers grow under ${100 * FLAT}% a minute.`,
  );
  return whole && failed === 0 && growth.every((share) => share < FLAT);
}

/** By least squares. */
function slopeOf(points: [x: number, y: number][]): number {
  const mean = points.reduce((sum, [x]) => sum + x, 0) / points.length;
  const spread = points.reduce((sum, [x]) => sum + (x - mean) ** 2, 0);
  return points.reduce((sum, [x, y]) => sum + (x - mean) * y, 0) / spread;
}
