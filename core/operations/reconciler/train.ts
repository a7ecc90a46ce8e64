/** Trains a tenant's weights in a process of its own, so that the API goes on answering. */
import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Refusal } from '../../base/errors.ts';
import { atMost } from '../../base/limits.ts';
import type { WeightsState } from '../../base/reconciler.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { storeWeights } from '../../commands/store-weights.ts';
import { weightsOf } from '../../rules/reconciler/weights.ts';
import { reviewEpisodes } from './reviews.ts';
import type { Course, Result } from './training/index.ts';

const MOST_STEPS = 1_000;
/** Within the time for which the SDK waits for an answer. */
const TIMEOUT_MS = 280_000;

/** A server gives training one core at most. */
const training = new WeakSet<Core['ledger']>();

export async function trainReconciler(
  core: Core,
  scope: Scope,
  { seed, steps, dryRun }: { seed: number; steps: number; dryRun: boolean },
  signal: AbortSignal,
): Promise<WeightsState> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  if (steps < 1) throw new Refusal('BAD_USER_INPUT', '`steps` must be at least 1.');
  atMost('`steps`', steps, MOST_STEPS);
  if (training.has(core.ledger)) {
    throw new Refusal('RATE_LIMITED', 'The server is already training a reconciler. Try again in a minute.');
  }
  training.add(core.ledger);
  try {
    const { read, episodes } = await reviewEpisodes(core, scope);
    const { network, ...report } = await inProcess({ seed, steps, reviews: episodes }, signal);
    const weights = weightsOf(network, { ...report, seed, reviewsRead: read }, core.now());
    if (!dryRun) await storeWeights(core, scope, weights);
    return weights;
  } finally {
    training.delete(core.ledger);
  }
}

function inProcess(course: Course, signal: AbortSignal): Promise<Result> {
  const extension = extname(import.meta.url);
  const loader = (): string => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const child = fork(fileURLToPath(new URL(`./training/worker${extension}`, import.meta.url)), {
    execArgv: extension === '.ts' ? ['--import', loader()] : [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    signal,
    timeout: TIMEOUT_MS,
  });
  return new Promise<Result>((resolve, reject) => {
    const stopped = (cause: unknown): void => {
      const advice = `Training stopped early, and nothing was stored. It may take ${TIMEOUT_MS / 1000} s: try fewer steps.`;
      reject(new Refusal('UNAVAILABLE', advice, { cause }));
    };
    child.on('message', resolve).on('error', stopped).on('exit', stopped).send(course);
  }).finally(() => child.kill());
}
