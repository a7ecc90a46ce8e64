import { expect, test } from '@jest/globals';
import { entityKey } from './names.ts';

test.each([
  ['Nadia Haddad', '  NADIA\u00a0 haddad '],
  ['Zoë', 'Zoe\u0308'],
  ['ＩＢＭ', 'ibm'],
  ['The Hague', 'hague'],
  ['a kayak', 'Kayak'],
  ['D’Arcy’s', "d'arcy"],
  ["the Joneses'", 'Joneses'],
])('%s and %s are one name', (a, b) => {
  expect(entityKey(a)).toBe(entityKey(b));
});

test.each([
  ['Jon', 'Jona'],
  ['C++', 'C#'],
  ['C', 'C++'],
  ['Pier 4', 'Pier 40'],
  ['Peña', 'Pena'],
  ['Theo', 'o'],
  ["user's brother", 'user'],
])('%s and %s stay apart', (a, b) => {
  expect(entityKey(a)).not.toBe(entityKey(b));
});

test('a name that is only an article keeps it', () => {
  expect(['The', 'A'].map(entityKey)).toEqual(['the', 'a']);
});
