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

test('a heading opens the passage that it heads, and a table is cut between its rows', () => {
  const prose = 'A sentence of some length. '.repeat(52).trim();
  const rows = Array.from({ length: 90 }, (_, n) => `| No. ${n} | It is in stock. |`).join('\r\n');
  const text = `# Guide\n\n${prose}\n\n## Parts\n\n### Bolts\n\n${prose}\n\n| name | note |\r\n| --- | --- |\r\n${rows}`;
  const passages = splitPassages(text, 'document').map(({ start, end }) => text.slice(start, end));
  expect(passages.map((passage) => passage.slice(0, 6))).toEqual(['# Guid', '## Par', '| name', '| No. ']);
});
