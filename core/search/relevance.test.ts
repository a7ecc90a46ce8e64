import { expect, test } from '@jest/globals';
import { relevanceOf } from './relevance.ts';

const FEATURES = {
  speaker: { named: 0 },
  time: { period: 0 },
  graph: { reach: 0 },
  context: { reply: 0 },
  substance: {},
};

/** Whether one memory, by default with none of the question's words, is returned from a space of that size. */
function passes(card, size, words = []) {
  const main = { has: new Set(), replacements: [], cosine: 0.8, verbatim: true, role: null, ...card };
  return relevanceOf([{ main, facts: [] }], [FEATURES], { words, question: { intent: 'subject' }, size })[0];
}

test('a document’s fact must be closer than its passage, and a passage than a turn', () => {
  const kinds = [{ role: 'USER' }, {}, { verbatim: false }];
  expect(kinds.map((kind) => passes({ ...kind, affinity: 1.4 }, 500))).toEqual([true, false, false]);
  expect(kinds.map((kind) => passes({ ...kind, affinity: 1.6 }, 500))).toEqual([true, true, false]);
});

test('in a large space a passage must be closer than in a small one, up to a point, and a turn need not', () => {
  const sizes = [500, 20_000, 1_000_000];
  expect(sizes.map((size) => passes({ affinity: 1.6 }, size))).toEqual([true, false, false]);
  expect(sizes.map((size) => passes({ affinity: 1.8 }, size))).toEqual([true, true, true]);
  expect(sizes.map((size) => passes({ role: 'USER', affinity: 1.4 }, size))).toEqual([true, true, true]);
});

test('a few rare words in common count as much in a long message as in a short question, and one does not', () => {
  const words = (count) => Array.from({ length: count }, () => ({ rarity: 5 }));
  const sharing = (...places) => ({ role: 'USER', affinity: 0.8, has: new Set(places) });
  expect([3, 12, 40].map((count) => passes(sharing(0, 1), 500, words(count)))).toEqual([true, true, true]);
  expect([3, 12, 40].map((count) => passes(sharing(0), 500, words(count)))).toEqual([false, false, false]);
});
