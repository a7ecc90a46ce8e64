/** What "have" introduces: a relative, a pet, an allergy or a thing. */
import { isName, readList } from '../english/phrases.ts';
import { wordAt } from '../english/tokens.ts';
import { phraseValue, referent, valueOf } from './finding.ts';
import { remember } from './antecedents.ts';
import { readName, readRole } from './roles.ts';
import { hasClass, isVague, predicate, type Rule } from './values.ts';

/** "a dog called Rex", "two kids, Ana and Ben", "a nut allergy", "a bike". */
export const possession: Rule = (statement, phrase) => {
  const { tokens, reading: message, subject } = statement;
  const { head, body } = phrase;
  if (/^(?:allergy|allergies|intolerance)$/.test(head.word)) {
    const cause = body
      .slice(0, -1)
      .filter((token) => !/^(?:severe|mild|bad|serious|slight|terrible|food|seasonal)$/.test(token.word));
    const relation = head.word === 'intolerance' ? 'intolerant_to' : 'allergic_to';
    const object = valueOf(message, cause);
    // "a peanut allergy" is the same fact as "allergic to peanuts".
    const name = object.name
      .replace(/berry$/, 'berries')
      .replace(/(?:nut|egg|cat|dog|pecan|pistachio|cashew|almond|prawn|bee|sting)$/, '$&s');
    if (cause.length > 0) return [{ relation, object: { ...object, name } }];
  }
  const role = readRole([head], 0)?.role;
  const object = phraseValue(message, {
    ...phrase,
    determiner: phrase.determiner === 'my' || phrase.determiner === 'our' ? 'the' : phrase.determiner,
  });
  if (role) {
    const lead = phrase.next + (/^[,:]$/.test(wordAt(tokens, phrase.next)) ? 1 : 0);
    const called = /^(?:called|named)$/.test(wordAt(tokens, lead));
    const listed = called || lead > phrase.next ? readList(tokens, lead + (called ? 1 : 0)) : [];
    const names = listed.filter(
      (item, index) => !item.determiner && (isName(item) || (called && (index === 0 || head.noun !== head.word))),
    );
    if (names.length === 0)
      remember(message, referent(`${subject.name}'s ${role.word}`, 'person', { role, owner: subject }));
    const named = names.map((name) => predicate(statement, role.relation, name, true));
    for (const {
      object: { name, ...span },
    } of named)
      remember(message, referent(name, 'person', { role, mention: span }));
    return named.length > 0 ? named : [{ relation: 'has', object }];
  }
  const beside = readRole(body, 0);
  const name = beside ? readName(body, beside.next, false) : [];
  if (beside && name.length > 0) return [{ relation: beside.role.relation, object: valueOf(message, name, true) }];
  if (
    isVague(phrase) ||
    body[0]?.word === 'to' ||
    wordAt(tokens, phrase.next) === 'to' ||
    (statement.times.some(({ role, brief }) => role === 'at' && brief) && statement.verb.tense === 'present')
  )
    return [];
  const solid =
    !head.known ||
    /(?:ism|itis|osis|xia)$/.test(head.word) ||
    head.proper ||
    hasClass(head, 'animal', 'artifact', 'plant', 'state', 'body', 'possession') ||
    /^(?:degree|phd|diploma|licen[cs]e|business|company)$/.test(head.word);
  const pet =
    hasClass(head, 'animal') && /^(?:called|named)$/.test(wordAt(tokens, phrase.next))
      ? readName(tokens, phrase.next + 1, true)
      : [];
  const petName = pet.length > 0 ? [{ relation: 'has_pet', object: valueOf(message, pet, true) }] : [];
  return solid ? [{ relation: 'has', object }, ...petName] : [];
};
