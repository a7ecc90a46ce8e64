import { expect, test } from '@jest/globals';
import { coverage, sample } from './index.ts';

test('coverage counts the sentences that give a fact, and those that lose no word', () => {
  const sentences = [
    'i don t eat fish.',
    'i like figs and plums.',
    'i wish i could fly.',
    'i own a pug , it is great.',
  ];
  expect(coverage(sentences).match(/[\d.]+%/g)).toEqual(['75.0%', '50.0%', '25.0%']);
});

test('a sample shows each fact beside its words, and the same seed draws the same', () => {
  const messages = [
    { role: 'assistant', text: 'Are you vegan?' },
    { role: 'user', text: 'yes. I keep bees. I row.' },
  ];
  const drawn = (count: number, seed: string) => sample([{ conversations: [{ messages }] }], { count, seed });
  expect(drawn(3, 'a')).toContain('(Are you vegan) [[yes]]. I keep bees. I row.\n    User is vegan');
  expect(drawn(2, 'a')).toBe(drawn(2, 'a'));
  expect(drawn(2, 'a')).toMatch(/^2 of 3 facts/);
});
