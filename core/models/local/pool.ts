import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Input } from './inference.ts';
import type { Job, Reply, RunnableModel } from './worker.ts';

export interface Pool {
  /** Answers one output for each input, in order. */
  run(inputs: Input[], urgent: boolean): Promise<Float32Array[]>;
  close(): Promise<void>;
}

interface Worker {
  /** How many inputs it has yet to answer. */
  load: number;
  ready: boolean;
  usedAt: number;
  run(inputs: Input[], urgent: boolean): Promise<Float32Array[]>;
  stop(): Promise<void>;
}

/** More inputs than this, waiting for each worker, start another. */
const BACKLOG = 8;
/** A job this long is shared even with a worker that is still loading. */
const LONG_JOB = 200;
const IDLE_MS = 120_000;

/**
 * Runs a model in up to `size` workers: one at first, more under load. They are processes, because ONNX Runtime's
 * binding cannot be loaded again once a thread that loaded it has ended, and its crash would end the server.
 */
export function openPool(model: RunnableModel, size: number): Pool {
  const workers = new Set<Worker>();
  let closed = false;

  function hire(): Worker {
    if (closed) throw new Error(`${model.id} is closed.`);
    const worker = startWorker(model, () => workers.delete(worker));
    workers.add(worker);
    return worker;
  }

  const retiring = setInterval(() => {
    for (const worker of [...workers].slice(1)) {
      if (worker.load === 0 && Date.now() - worker.usedAt > IDLE_MS) void worker.stop();
    }
  }, IDLE_MS).unref();

  async function share(inputs: Input[], urgent: boolean): Promise<Float32Array[]> {
    const load = [...workers].reduce((sum, worker) => sum + worker.load, inputs.length);
    while (workers.size < Math.min(size, Math.ceil(load / BACKLOG))) {
      // A failure to load shows in the first real job.
      hire()
        .run([{ text: '' }], false)
        .catch(() => {});
    }
    const ready = [...workers].filter((worker) => worker.ready || inputs.length >= LONG_JOB);
    const shares = (ready.length > 0 ? ready : [...workers].slice(0, 1))
      .sort((a, b) => a.load - b.load)
      .map((worker) => ({ worker, places: [] as number[], size: 0 }));
    const sizeOf = ({ text, pair = '' }: Input): number => Math.min(text.length + pair.length, 2000) + 20;
    for (const [place, input] of [...inputs.entries()].sort((a, b) => sizeOf(b[1]) - sizeOf(a[1]))) {
      const lightest = shares.reduce((best, other) => (other.size < best.size ? other : best));
      lightest.places.push(place);
      lightest.size += sizeOf(input);
    }
    const outputs = new Array<Float32Array>(inputs.length);
    const answer = async ({ worker, places }: (typeof shares)[number]): Promise<void> => {
      const part = places.map((place) => inputs[place]!);
      (await worker.run(part, urgent)).forEach((output, index) => (outputs[places[index]!] = new Float32Array(output)));
    };
    await Promise.all(shares.filter(({ places }) => places.length > 0).map(answer));
    return outputs;
  }

  return {
    // The second try meets a new worker, if the first one crashed.
    run: async (inputs, urgent) =>
      inputs.length === 0 ? [] : share(inputs, urgent).catch(() => share(inputs, urgent)),
    async close() {
      closed = true;
      clearInterval(retiring);
      await Promise.all([...workers].map((worker) => worker.stop()));
    },
  };
}

function startWorker(model: RunnableModel, onGone: () => void): Worker {
  const extension = extname(import.meta.url);
  const loader = (): string => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const child = fork(fileURLToPath(new URL(`./worker${extension}`, import.meta.url)), [JSON.stringify(model)], {
    execArgv: ['--max-semi-space-size=2', ...(extension === '.ts' ? ['--import', loader()] : [])],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const pending = new Map<number, (reply: Reply) => void>();
  let jobs = 0;

  /** An idle worker does not keep the program alive. */
  function hold(busy: boolean): void {
    for (const handle of [child, child.channel]) handle?.[busy ? 'ref' : 'unref']();
  }
  const gone = new Promise<void>((resolve) => {
    const end = (): void => {
      onGone();
      for (const [id, settle] of pending) settle({ id, error: 'its worker stopped' });
      resolve();
    };
    child.on('exit', end).on('error', end);
  });
  child.on('message', (reply: Reply) => pending.get(reply.id)?.(reply));

  const worker: Worker = {
    load: 0,
    ready: false,
    usedAt: Date.now(),
    async run(inputs, urgent) {
      const job: Job = { id: jobs++, inputs, urgent };
      worker.load += inputs.length;
      hold(true);
      const reply = await new Promise<Reply>((settle) => {
        pending.set(job.id, settle);
        child.send(job);
      });
      pending.delete(job.id);
      worker.load -= inputs.length;
      worker.usedAt = Date.now();
      hold(pending.size > 0);
      if ('error' in reply) {
        if (!worker.ready) await worker.stop();
        throw new Error(`${model.id} failed: ${reply.error}`);
      }
      worker.ready = true;
      return reply.outputs;
    },
    async stop() {
      onGone();
      child.kill('SIGKILL');
      const alive = setInterval(() => {}, 1000);
      await gone;
      clearInterval(alive);
    },
  };
  return worker;
}
