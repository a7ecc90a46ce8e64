import { expect, test } from '@jest/globals';
import { batches, mapPaced } from './pace.ts';

function busy(milliseconds: number): void {
  for (const until = performance.now() + milliseconds; performance.now() < until;);
}

/** The most steps that ran in one turn of the event loop. A slower machine only lowers it. */
async function mostInATurn(work: (step: () => void) => Promise<unknown>): Promise<number> {
  let [steps, most] = [0, 0];
  let timer = setImmediate(function turn() {
    steps = 0;
    timer = setImmediate(turn);
  });
  await work(() => {
    busy(5);
    most = Math.max(most, ++steps);
  });
  clearImmediate(timer);
  return most;
}

test('long work gives the event loop its turns, and keeps its order', async () => {
  const items = Array.from({ length: 40 }, (_, at) => at);
  expect(await mostInATurn((step) => mapPaced(items, step))).toBeLessThan(10);
  expect(await mapPaced(items, (item) => 2 * item)).toEqual(items.map((item) => 2 * item));
});

test('so do many short pieces of work, one after another', async () => {
  const most = await mostInATurn(async (step) => {
    for (let piece = 0; piece < 40; piece++) await mapPaced([piece], step);
  });
  expect(most).toBeLessThan(10);
});

test('batches hold every item once', () => {
  expect([batches([1, 2, 3], 2), batches([], 2)]).toEqual([[[1, 2], [3]], []]);
});
