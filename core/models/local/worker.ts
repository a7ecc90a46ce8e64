/** The program of a worker process: it loads one model, and answers jobs until its parent goes. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { InstalledClip } from './clip/install.ts';
import type { Input } from './inference.ts';
import type { InstalledModel } from './install.ts';
import { describeFailure } from './runtime-error.ts';

export type RunnableModel = InstalledModel | InstalledClip;

export interface Job {
  id: number;
  inputs: Input[];
  urgent: boolean;
}

export type Reply = { id: number; outputs: Float32Array[] } | { id: number; error: string };

const installed = JSON.parse(process.argv[2]!) as RunnableModel;
const model =
  installed.task === 'clip'
    ? import('./clip/inference.ts').then(({ loadClip }) => loadClip(installed))
    : import('./inference.ts').then(({ loadModel }) => loadModel(installed));
const waiting = new Set<Job & { outputs: Float32Array[] }>();

/** Urgent jobs first, then the shortest, so that neither a query nor one message waits behind an import. */
function cost(job: Job & { outputs: Float32Array[] }): number {
  return job.urgent ? 0 : job.inputs.length - job.outputs.length;
}

async function drain(): Promise<void> {
  while (waiting.size > 0) {
    const job = [...waiting].reduce((best, other) => (cost(other) < cost(best) ? other : best));
    let reply: Reply | null = null;
    try {
      const run = await model;
      job.outputs.push(await run(job.inputs[job.outputs.length]!));
      if (job.outputs.length === job.inputs.length) reply = { id: job.id, outputs: job.outputs };
    } catch (error) {
      reply = { id: job.id, error: describeFailure(error) };
    }
    if (reply) process.send!(reply, () => {});
    await nextTurn();
    if (reply) waiting.delete(job);
  }
}

// Each job reports a failed load, that of ONNX Runtime too.
model.catch(() => {});
process.on('message', (job: Job) => {
  waiting.add({ ...job, outputs: [] });
  if (waiting.size === 1) void drain();
});
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the parent may still have requests to finish.
process.on('SIGINT', () => {});
