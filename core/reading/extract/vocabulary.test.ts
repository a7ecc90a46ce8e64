import { expect, test } from '@jest/globals';
import { normaliseRelation, relations, renderFact } from './index.ts';

test.each([
  ['is employed by', 'works_at'],
  ['WORKS_FOR', 'works_at'],
  ['residesIn', 'lives_in'],
  ['is living in', 'lives_in'],
  ['moved to', 'lives_in'],
  ['is a fan of', 'likes'],
  ['hates', 'dislikes'],
  ['was born in', 'born_in'],
  ['boss', 'has_manager'],
  ['has favorite color', 'favourite_colour'],
  ['lived in', 'lived_in'],
  ['quit', 'quit'],
  ['Plays Bass For', 'plays_bass_for'],
  ['住在', '住在'],
  ['?!', 'related_to'],
])('the wording "%s" is the relation %s', (words, name) => {
  expect(normaliseRelation(words)).toBe(name);
});

test('every listed name stands for itself, and refers only to listed names', () => {
  for (const [name, { opposite, broader }] of relations) {
    expect(normaliseRelation(name)).toBe(name);
    expect(relations.has(opposite ?? name) && relations.has(broader ?? name)).toBe(true);
  }
});

test('no wording belongs to two relations', () => {
  const all = [...relations.values()].flatMap(({ holds, begins, ends }) => [...holds, ...begins, ...ends]);
  expect(all.filter((words, index) => all.indexOf(words) !== index)).toEqual([]);
});

test.each([
  ['user', 'lives_in', 'Riga', false, 'holds', 'User lives in Riga'],
  ['user', 'studies', 'law', true, 'holds', 'User does not study law'],
  ['user', 'lives_in', 'Riga', false, 'ended', 'User used to live in Riga'],
  ['user', 'allergic_to', 'figs', true, 'ended', 'User is no longer allergic to figs'],
  ['Ada', 'has_sister', 'Nell', false, 'holds', "Ada's sister is Nell"],
  ['user', 'favourite_tree', 'ash', false, 'ended', "User's favourite tree used to be ash"],
  ["user's parents", 'likes', 'opera', true, 'holds', "User's parents do not like opera"],
  ['iZettle', 'based_in', 'Stockholm', false, 'holds', 'iZettle is based in Stockholm'],
] as const)('%s %s %s (negated: %s, %s) reads "%s"', (subject, relation, object, negated, phase, text) => {
  expect(renderFact({ subject, relation, object, negated }, phase)).toBe(text);
});
