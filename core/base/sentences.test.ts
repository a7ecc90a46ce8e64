import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sentenceSpans } from './sentences.ts';

const cut = (text) => sentenceSpans(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ['Mr. Okafor lives in Hull.', 'Dr. J. K. Rao does not!'],
  ['i moved last week.', 'its nice here...', 'u ok?'],
  ['I take vitamin D.', 'It helps.'],
  ['We meet at 5 p.m. today, e.g. at No. 5.', 'Come!'],
  ['See https://example.com/a?q=1.5 and run foo.Bar() now.', 'Thanks'],
  ['She said "go home."', 'I went.'],
  ['मैं दिल्ली में रहता हूँ।', 'मुझे चाय पसंद है।'],
  ['هل أنت بخير؟', 'نعم.'],
  ['Wir ziehen am 3. Mai um.', 'Das ist bald.'],
])('cuts after %s', (...sentences) => {
  expect(cut(sentences.join(' '))).toEqual(sentences);
});

test('cuts Chinese, which has no spaces', () => {
  expect(cut('我住在北京。你呢？')).toEqual(['我住在北京。', '你呢？']);
});

test('takes each line of a list, and joins a line that was only wrapped', () => {
  const wrapped = 'The contract that we signed with the landlord last spring runs\r\nuntil the end of May.';
  expect(cut(`1. Milk\r\n2. Eggs\n\n${wrapped}`)).toEqual(['1. Milk', '2. Eggs', wrapped]);
});

test('keeps every word once, in pieces of bounded length', () => {
  const piece = fc.constantFrom(
    'a',
    'word ',
    '. ',
    'Mr. ',
    '\n',
    '😀',
    '？',
    ' ',
    'x'.repeat(900),
    'long words '.repeat(300),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join('');
      const sentences = cut(text);
      expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(sentences.every((sentence) => sentence.length <= 800 && sentence.isWellFormed())).toBe(true);
    }),
    { seed: 1 },
  );
});
