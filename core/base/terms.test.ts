import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { termsOf } from './terms.ts';

it.each([
  ['She BOUGHT two paintings', 'buying two painted'],
  ['my favourite neighbours organised it', 'favorite neighbor organizes'],
  ['Besançon, Łódź, Straße', 'besancon lodz strasse'],
  ['D’Arcy’s ｆｕｌｌ plan', "d'arcy full plans"],
  ['the 3rd floor', '3 floors'],
  ['ｶﾞｽ', 'ガス'],
])('reads %s as it does %s', (one, other) => {
  expect(termsOf(one)).toEqual(termsOf(other));
  expect(termsOf(one)).not.toEqual([]);
});

it('keeps apart what a sign or a voicing mark tells apart', () => {
  expect(termsOf('C, C++ and C#')).toEqual(['c', 'c++', 'c#']);
  expect(termsOf('ガス')).not.toEqual(termsOf('カス'));
});

it.each([
  ['図書館で本を借りた', '図書館'],
  ['我用Rust写了编译器', 'rust'],
  ['서울에서 살아요', '서울'],
  ['ฉันชอบกาแฟมาก', 'กาแฟ'],
  ['मुझे किताबें पसंद हैं', 'किताबें'],
])('finds in %s the word %s', (text, word) => {
  expect(termsOf(word)).not.toEqual([]);
  expect(termsOf(text)).toEqual(expect.arrayContaining(termsOf(word)));
});

it('drops stop words and punctuation', () => {
  expect(termsOf('What isn’t it? && || ~[ \\')).toEqual([]);
});

it('makes short terms without spaces of any text', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) =>
    termsOf(text).every((term) => /^\S{1,300}$/.test(term)),
  );
  fc.assert(property, { seed: 1 });
});
