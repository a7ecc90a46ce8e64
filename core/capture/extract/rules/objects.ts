/** Checks that an object suits its relation, and picks a finer relation where the object calls for one. */
import { AUXILIARIES } from '../english/function-words.ts';
import { isName, type Phrase, phraseAfter, readList, readPhrase } from '../english/phrases.ts';
import { numberOf } from '../english/times.ts';
import { isContent, looksNamed, spanOf, type Token, wordAt } from '../english/tokens.ts';
import { relations, roles } from '../relations.ts';
import { describeRelation } from '../vocabulary.ts';
import { type Finding, phraseValue, referent, type Statement, valueOf } from './finding.ts';
import { readName, readRole, remember } from './people.ts';
import { DWELLINGS, OCCUPATION_ENDINGS, OCCUPATIONS, PASSING, SOFTWARE, WORK_THINGS } from './word-classes.ts';

/** A finding, less what the clause as a whole decides. */
export type Predicate = Omit<Finding, 'subject'> & { subject?: string };
type Rule = (statement: Statement, phrase: Phrase, wording: string) => Predicate[];

export function hasClass(token: Token, ...classes: string[]): boolean {
  return classes.some((name) => token.classes.includes(`noun.${name}`));
}

export function isOccupation({ head }: Phrase): boolean {
  return OCCUPATIONS.has(head.word) || OCCUPATION_ENDINGS.test(head.word);
}

/** Whether it points at something in the conversation, or at nothing: "this one", "your idea". */
export function isVague({ determiner, head, body }: Phrase): boolean {
  if (/^(?:this|that|these|those|your|his|her|their|its|such|another)$/.test(determiner)) return true;
  return (
    !head.proper && (PASSING.has(head.word) || PASSING.has(head.noun ?? '')) && (body.length === 1 || determiner !== '')
  );
}

function predicate(statement: Statement, relation: string, phrase: Phrase, named?: boolean): Predicate {
  return { relation, object: phraseValue(statement.reading, phrase, named) };
}

/** Whether a phrase after "in" or "from" names a place. In lower case, anything but an abstraction may. */
export function isPlace(phrase: Phrase): boolean {
  const { head, determiner, body } = phrase;
  if (isName(phrase) || (!determiner && body.some((token) => token.proper))) return true;
  if (determiner || body.length > 3 || head.type === 'number' || (head.verb?.form === 'ing' && head.word !== 'reading'))
    return false;
  if (
    /^(?:home|town|bed|work|school|college|university|uni|hospital|prison|class|here)$/.test(
      body.map((token) => token.word).join(' '),
    )
  )
    return false;
  if (head.tags.length === 0 && hasClass(head, 'location')) return true;
  return (
    (!hasClass(head, 'feeling', 'state', 'attribute', 'time', 'event') &&
      head.noun !== null &&
      head.noun === head.word) ||
    /^(?:bath|reading|nice|split|china|turkey|wales|jersey)$/.test(head.word)
  );
}

/** "a startup called Corvane" is Corvane. */
function byName(statement: Statement, phrase: Phrase): Phrase {
  const called = /^(?:called|named)$/.test(wordAt(statement.tokens, phrase.next));
  return (called && readPhrase(statement.tokens, phrase.next + 1)) || phrase;
}

/** Whether "moved to X" or "switched to X" is said of an employer. */
function changesJob({ tokens, clause, reading }: Statement, phrase: Phrase): boolean {
  const job = phraseAfter(tokens, phrase.next, ['as']);
  if (job) return isOccupation(job);
  return reading.topic === 'works_at' && !clause.link.includes('and') && wordAt(tokens, phrase.next) !== 'for';
}

const livesIn: Rule = (statement, given, wording) => {
  const phrase = byName(statement, given);
  const moving = !/^(?:live|reside|be)\b/.test(wording) && wording !== '';
  const words = phrase.body.map((token) => token.word);
  if (words.some((word) => SOFTWARE.has(word))) return moving ? [predicate(statement, 'uses', phrase)] : [];
  if (phrase.body[0]?.type === 'number' || /^(?:street|st|road|rd|avenue|ave|lane)$/.test(phrase.head.word))
    return words.length > 1 ? [predicate(statement, 'lives_on', phrase)] : [];
  const charted = hasClass(phrase.head, 'location');
  if (moving && !charted && isName(phrase) && changesJob(statement, phrase)) return worksAt(statement, phrase, wording);
  if (isPlace(phrase) && (!moving || isName(phrase) || (charted && phrase.head.word.length < 8)))
    return [predicate(statement, 'lives_in', phrase, true)];
  const place = phraseAfter(statement.tokens, phrase.next, ['in', 'near', 'outside']);
  const home =
    DWELLINGS.has(phrase.head.word) && !wording.endsWith('near') ? [predicate(statement, 'lives_in_home', phrase)] : [];
  const of = phrase.body.findLastIndex((token) => token.word === 'of');
  const part = of > 0 ? readPhrase(phrase.body, of + 1) : null;
  if (part && isName(part)) return [predicate(statement, 'lives_in', part, true)];
  return place && isPlace(place) && (home.length > 0 || !moving)
    ? [predicate(statement, 'lives_in', place, true), ...home]
    : home;
};

function employer(statement: Statement, given: Phrase | null): Predicate[] {
  const phrase = given && byName(statement, given);
  if (
    !phrase ||
    isVague(phrase) ||
    (phrase.head.type === 'number' && phrase.body.length === 1) ||
    (phrase.determiner === 'my' && !roles.has(phrase.head.word))
  )
    return [];
  if (
    !phrase.head.proper &&
    /^(?:home|night|free|money|hours?|living|pace|desk|scale|speed|work|office|heart|least|present)$/.test(
      phrase.head.word,
    )
  )
    return [];
  const second =
    statement.has(/^(?:also|too|part-time|side|second)$/) || statement.times.some(({ role }) => role === 'habit');
  const named = isName(phrase) || !phrase.determiner;
  return [predicate(statement, second && !statement.verb.negated ? 'also_works_at' : 'works_at', phrase, named)];
}

const worksAt: Rule = (statement, phrase, wording) => {
  if (wording === 'leave' && hasClass(phrase.head, 'location'))
    return statement.times.some(({ brief }) => brief) ? [] : [predicate(statement, 'lives_in', phrase, true)];
  if (/^(?:leave|quit|join)$/.test(wording)) {
    if (SOFTWARE.has(phrase.head.word) && wording !== 'join') return [predicate(statement, 'uses', phrase)];
    const club = phrase.body.some(({ word }) =>
      /^(?:club|gym|choir|society|group|band|union|party|runners|league|association|church)$/.test(word),
    );
    if (club) return [predicate(statement, 'member_of', phrase)];
    if (
      /^(?:for|on|at)$/.test(wordAt(statement.tokens, phrase.next)) &&
      !statement.tokens[phrase.next]?.when &&
      wording === 'join'
    )
      return [];
  }
  const job = phraseAfter(statement.tokens, phrase.next, ['as']);
  const found = employer(statement, phrase);
  const next = wording === 'leave' || wording === 'quit' ? phraseAfter(statement.tokens, phrase.next, ['for']) : null;
  if (next && isName(next))
    return [{ ...predicate(statement, 'works_at', next), phase: 'began', negated: false }, ...found];
  return job && found[0]?.relation === 'works_at' ? [...found, predicate(statement, 'works_as', job, false)] : found;
};

export const worksAs: Rule = (statement, phrase) => {
  if (!isOccupation(phrase) && phrase.head.known && !hasClass(phrase.head, 'person')) return [];
  const second = statement.has(/^(?:also|too|side)$/);
  const at = phraseAfter(statement.tokens, phrase.next, ['at', 'for', 'with']);
  const firm = at && (isName(at) || wordAt(statement.tokens, phrase.next) === 'at') ? employer(statement, at) : [];
  return [predicate(statement, second ? 'is' : 'works_as', phrase, false), ...(statement.verb.negated ? [] : firm)];
};

/** "a dog called Rex", "two kids, Ana and Ben", "a nut allergy", "a bike". */
const has: Rule = (statement, phrase) => {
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
      .replace(/(?:nut|egg|cat|dog|cashew|almond|prawn|bee|sting)$/, '$&s');
    if (cause.length > 0) return [{ relation, object: { ...object, name, shown: name } }];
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
    if (names.length === 0) remember(message, referent(`${subject.name}'s ${role.word}`, 'person', { role }));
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

const place =
  (relation: string): Rule =>
  (statement, phrase) =>
    isPlace(phrase) ? [predicate(statement, relation, phrase, true)] : [];
const person =
  (relation: string): Rule =>
  (statement, phrase) =>
    !phrase.determiner && readName(phrase.body, 0, false).length > 0
      ? [predicate(statement, relation, phrase, true)]
      : [];

const RULES: Record<string, Rule> = {
  lives_in: livesIn,
  works_at: worksAt,
  works_as: worksAs,
  has,
  uses: (statement, phrase, wording) => {
    if (
      wording.startsWith('switch') &&
      isName(phrase) &&
      !SOFTWARE.has(phrase.head.word) &&
      changesJob(statement, phrase)
    )
      return employer(statement, phrase);
    return isVague(phrase) ? [] : [predicate(statement, 'uses', byName(statement, phrase))];
  },
  comes_from: place('comes_from'),
  born_in: place('born_in'),
  married_to: person('married_to'),
  in_relationship_with: person('in_relationship_with'),
  based_in: (statement, phrase) =>
    place(/self|person/.test(statement.subject.type) ? 'lives_in' : 'based_in')(statement, phrase, ''),
  staying_in: (statement, phrase) => (isName(phrase) ? [predicate(statement, 'staying_in', phrase)] : []),
  lives_on: (statement, phrase) =>
    isName(phrase) || hasClass(phrase.head, 'artifact', 'location', 'object')
      ? [predicate(statement, 'lives_on', phrase)]
      : [],
  is: (statement, phrase) =>
    isOccupation(phrase)
      ? worksAs(statement, phrase, '')
      : hasClass(phrase.head, 'person')
        ? [predicate(statement, 'is', phrase)]
        : [],
  drives: (statement, phrase) =>
    /^an?$/.test(phrase.determiner) || (isName(phrase) && phrase.determiner)
      ? [predicate(statement, 'drives', phrase)]
      : [],
  speaks: (statement, phrase) => {
    const language = phrase.body.filter(
      (token) => !/^(?:fluent|basic|decent|good|bad|terrible|conversational|native|broken)$/.test(token.word),
    );
    return language.length > 0 && (looksNamed(phrase.head) || hasClass(phrase.head, 'communication'))
      ? [{ relation: 'speaks', object: valueOf(statement.reading, language, true) }]
      : [];
  },
  also_known_as: (statement, phrase) => [
    predicate(statement, statement.subject.type === 'self' ? 'wants_to_be_called' : 'also_known_as', phrase, true),
  ],
};

/** One value that runs over an "and": "Pride and Prejudice". */
function joined(tokens: readonly Token[], [first, second]: readonly Phrase[]): Phrase[] {
  if (!first) return [];
  if (!second || second.excepted) return second ? [first, second] : [first];
  if (second.determiner || !/^(?:and|&)$/.test(wordAt(tokens, first.next)) || isName(first) !== isName(second))
    return [first];
  const body = [...first.body, ...tokens.slice(first.next, second.next)];
  return [{ ...first, ...spanOf(body), body, next: second.next }];
}

/** What the objects from `start` on say, under `relation`. */
export function readObjects(statement: Statement, relation: string, start: number, wording = ''): Predicate[] {
  const { tokens, subject } = statement;
  const list = readList(tokens, start);
  // In "the idea of sorting and grouping", the list belongs to the idea.
  if (list[0] && isVague(list[0]) && list[0].body.length > 1) return [];
  const phrases = describeRelation(relation).values === 'many' ? list : joined(tokens, list);
  return phrases.flatMap((phrase, index) => {
    // It is the subject of another verb, or a name that the last item introduced.
    if (
      AUXILIARIES.has(wordAt(tokens, phrase.next)) ||
      (relation === 'has' && index > 0 && !phrase.determiner && isName(phrase))
    )
      return [];
    const rule = Object.hasOwn(RULES, relation) ? RULES[relation] : undefined;
    const role = phrase.determiner === 'my' ? readRole(phrase.body, 0) : null;
    const name = role ? phrase.body.slice(role.next).filter((token) => statement.reading.names.has(token.start)) : [];
    const plain =
      name.length > 0
        ? { relation, object: valueOf(statement.reading, name, true) }
        : predicate(statement, relation, byName(statement, phrase));
    const bare =
      phrase.body.length === 1 &&
      (numberOf(phrase.head.word) !== null ||
        (!phrase.head.noun && phrase.head.adjective && !phrase.head.proper && !phrase.head.verb));
    const found = rule
      ? rule(statement, phrase, wording)
      : isVague(phrase) || (bare && relations.get(relation)?.values === 'many')
        ? []
        : [plain];
    const ofWork =
      subject.noun.some((token) => WORK_THINGS.has(token.word)) ||
      (relation === 'uses' &&
        statement.has(/^(?:we|our|project)$/) &&
        phrase.body.some((token) => isContent(token) && (looksNamed(token) || SOFTWARE.has(token.word))));
    const denied = phrase.excepted || phrase.determiner === 'no';
    return found.map((one) => ({
      ...(ofWork && { kind: 'PROJECT' as const }),
      ...(denied && { negated: phrase.determiner === 'no' || !statement.verb.negated }),
      ...one,
    }));
  });
}
