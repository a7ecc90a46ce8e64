/** Work that adds up to seconds, such as parsing a book, is done in steps, so that other requests get their turns. */
import { setImmediate as nextTurn } from 'node:timers/promises';

/** Work that yields wherever it may be paused. It stays pure, since whoever runs it decides whether to pause. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 15;
/** What a piece of work may take in a turn that others have used up, so that a short one is not strung out. */
const LEAST_MS = 2;

/** When paced work began in this turn of the event loop. It is shared, since many short pieces add up too. */
let began: number | undefined;

function isTurnSpent(): boolean {
  if (began === undefined) {
    began = performance.now();
    setImmediate(() => (began = undefined));
  }
  return performance.now() - began >= SLICE_MS;
}

export async function paced<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    if (isTurnSpent()) await nextTurn();
    const resumed = performance.now();
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (!isTurnSpent() || performance.now() - resumed < LEAST_MS);
  }
}

/** Without a pause, for work that is known to be short. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* mapInSteps<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item));
    yield;
  }
  return results;
}

export function mapPaced<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Promise<Result[]> {
  return paced(mapInSteps(items, work));
}

export function batches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
