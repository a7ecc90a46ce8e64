import { percentile } from '../recall/statistics.ts';

export interface Latency {
  p50: number;
  p95: number;
}

export type Task = (round: number) => Promise<unknown>;

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the tasks in turn, round after round, so that whatever slows the machine slows them all alike. */
export async function race<Name extends string>(
  tasks: Record<Name, Task>,
  rounds: number,
  before?: Task,
): Promise<Record<Name, Latency>> {
  const entries = (Object.entries(tasks) as [Name, Task][]).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    await before?.(round);
    for (const { task, times } of entries) times.push(await millisecondsOf(() => task(round)));
  }
  const latencies = entries.map(({ name, times }) => [
    name,
    { p50: percentile(times, 0.5), p95: percentile(times, 0.95) },
  ]);
  return Object.fromEntries(latencies) as Record<Name, Latency>;
}

/** Tasks finished a second, by this many clients that each wait for their last. */
export async function throughput(task: Task, clients: number, total: number): Promise<number> {
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < total) await task(next++);
  };
  return (1000 * total) / (await millisecondsOf(() => Promise.all(Array.from({ length: clients }, client))));
}
