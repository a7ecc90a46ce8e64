import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { toMessages } from './messages.ts';

/** The Python package is held to the same cases. */
const CASES = JSON.parse(readFileSync(new URL('fixtures/messages.json', import.meta.url), 'utf8'));
const convert = (given) => toMessages(given).map(({ message }) => message);

test.each(CASES.filter(({ stored }) => stored))('reads $name', ({ given, stored }) => {
  expect(convert(given)).toEqual(stored);
});

test.each(CASES.filter(({ error }) => error))('refuses $name', ({ given, error }) => {
  expect(() => convert(given)).toThrow(error);
});

test('an image may be bytes', () => {
  const content = [{ type: 'image', image: new Uint8Array([0, 255, 16]) }];
  expect(convert([{ role: 'user', content }])).toEqual([{ role: 'USER', text: '', image: { data: 'AP8Q' } }]);
});
