import type { SearchLog } from './types.ts';

/** The record of one search's stages. */
export interface Stages {
  failed: string[];
  timings: Record<string, number>;
  timed<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** For a stage that the search can do without. Never rejects, and gives up on one that hangs. */
  attempt<Result>(name: string, work: () => Promise<Result>, instead: NoInfer<Result>): Promise<Result>;
}

const PATIENCE_MS = 20_000;

export function startStages(log: SearchLog): Stages {
  const failed: string[] = [];
  const timings: Record<string, number> = {};

  async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const started = performance.now();
    try {
      return await work();
    } finally {
      timings[name] = performance.now() - started;
    }
  }

  async function attempt<Result>(name: string, work: () => Promise<Result>, instead: Result): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No answer in ${PATIENCE_MS} ms.`)), PATIENCE_MS);
    });
    try {
      return await timed(name, () => Promise.race([work(), late]));
    } catch (error) {
      failed.push(name);
      log.warn({ stage: name, err: error }, 'A stage of recall failed; the others answered.');
      return instead;
    } finally {
      clearTimeout(timer);
    }
  }

  return { failed, timings, timed, attempt };
}
