import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 15;

/** `map` for work that adds up to seconds, such as parsing a book: other requests get their turns in between. */
export async function mapPaced<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return results;
}
