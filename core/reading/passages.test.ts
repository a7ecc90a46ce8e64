import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitPassages } from './passages.ts';

test('passages are bounded, in order, whole in their characters, and hold every word', () => {
  const piece = fc.constantFrom('word ', 'end. ', '\n\n', '\r\n', '句子。', '😀', 'x'.repeat(700), '😀'.repeat(900));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const passages = splitPassages(text, 'document').map(({ start, end }) => text.slice(start, end));
      expect(passages.every((passage) => passage.length <= 1600 && passage.isWellFormed())).toBe(true);
      expect(passages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a passage ends at a paragraph rather than in the middle of one', () => {
  const paragraph = 'A sentence of some length. '.repeat(35).trim();
  const text = `${paragraph}\n\n${paragraph}`;
  expect(splitPassages(text, 'document').map(({ start, end }) => text.slice(start, end))).toEqual([
    paragraph,
    paragraph,
  ]);
});
