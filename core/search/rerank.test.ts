import { expect, test } from '@jest/globals';
import { blend } from './rerank.ts';

/** The places of results with these scores, once the reranker's logits are added. */
function order(scores, logits) {
  const ranked = scores.map((score, serial) => ({ shown: { serial, at: 0 }, parts: new Map([['graph', score]]) }));
  return blend(ranked, logits).map(({ shown }) => shown.serial);
}

test('the reranker lifts a likely answer, and leaves the order of those that it finds no answer in', () => {
  expect(order([9, 8.5, 8], [2, 3, 7])).toEqual([2, 0, 1]);
  expect(order([9, 8.5, 8], [7, -11, -3])).toEqual([0, 1, 2]);
});
