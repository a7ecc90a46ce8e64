/** What "she", "it", "they" and "there" stand for. A pronoun that could stand for two things stands for neither. */
import type { Clause } from '../english/clauses.ts';
import { PREPOSITIONS } from '../english/function-words.ts';
import { isRegion, SOFTWARE } from '../english/kinds.ts';
import { isName, readPhrase } from '../english/phrases.ts';
import { isContent, looksNamed, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import { type Placed, type Reading, referent, type Referent, wordsOf } from './finding.ts';
import { hasClass, isVague } from './values.ts';
import { FEMALE, MALE } from './word-classes.ts';
import { standAlone } from './wording.ts';

const REMEMBERED = 8;
/** How many sentences back a person may have been spoken of. */
const REACH = 4;
/** With these, "it" mostly stands for nothing, or for all that was said. */
const IMPERSONAL =
  /^(?:seem|sound|feel|look|take|help|make|depend|matter|rain|snow|turn|happen|mean|get|go|remind|give|allow|let|suck|hurt|bring)$/;
const REACTING =
  /^(?:love|like|hate|enjoy|get|see|know|appreciate|mean|make|find|do|try|believe|doubt|guess|think|say|recommend)$/;

export function remember(reading: Reading, person: Referent): Referent {
  const { turn, sentence } = reading;
  const where = person.mention ?? (person.noun.length > 0 ? spanOf(person.noun) : reading.clause);
  const noted = { ...person, origin: person.origin ?? { turn, start: where.start, end: where.end }, sentence };
  reading.people = [...reading.people.slice(-REMEMBERED), noted];
  return person;
}

function isSeveral({ noun }: Referent): boolean {
  const head = noun.at(-1);
  return head !== undefined && !head.proper && head.noun !== null && head.noun !== head.word;
}

function personFor(reading: Reading, word: string): Referent | null {
  const [own, other] = /^(?:he|his|him)$/.test(word) ? [MALE, FEMALE] : [FEMALE, MALE];
  const fitting = reading.people.filter(
    (person) =>
      !other.has(person.role?.word ?? '') && !isSeveral(person) && reading.sentence - person.sentence <= REACH,
  );
  const { thing } = reading;
  if (
    fitting.length === 0 &&
    thing?.type === 'named' &&
    !thing.role &&
    !reading.topic &&
    word !== 'him' &&
    thing.name.toLowerCase().includes(reading.lastName)
  )
    return { ...thing, type: 'person' };
  const near = fitting.filter(({ sentence }) => sentence === fitting.at(-1)?.sentence);
  // "My aunt is called Ida" speaks of one person twice.
  const distinct = near.filter(
    (one, index) =>
      !near
        .slice(index + 1)
        .some((later) => later.name === one.name || (later.role && later.role === one.role && !one.mention)),
  );
  const [only, second] = distinct.length > 1 ? distinct.filter(({ role }) => own.has(role?.word ?? '')) : distinct;
  // Someone else who was named since could as well be meant.
  const latest = only?.role || only?.name.toLowerCase().includes(reading.lastName);
  return only && latest && !second && distinct.every((one) => one === only || !one.role || !own.has(one.role.word))
    ? { ...only, type: 'person' }
    : null;
}

/** "it's hard to say", "it's been a long day": where "it" stands for nothing. */
function isEmptyIt({ tokens, subject, verb }: Clause, token: Token): boolean {
  if (!verb) return true;
  const rest = tokens.slice(verb.next);
  if (subject[0] !== token)
    return (
      REACTING.test(verb.lemma) ||
      rest[0] !== token ||
      /^(?:back|easy|up|out|off|on|that|to)$/.test(wordAt(rest, 1)) ||
      rest[1]?.adjective === true
    );
  if (verb.lemma !== 'be') return IMPERSONAL.test(verb.lemma);
  if (rest.some(({ word }) => word === 'to' || word === 'time') || /^(?:my|our)$/.test(wordAt(rest, 0))) return true;
  return (
    !/^(?:called|named|based|due|written|built|hosted|located|made)\b/.test(spelt(rest)) &&
    !rest.some((next) => next.proper || next.type === 'number' || next.when?.role === 'at')
  );
}

/** Notes what each of a clause's pronouns stands for, by what was said before it. */
export function resolvePronouns(reading: Reading, clause: Clause): void {
  const { thing, place } = reading;
  // A name that opens its sentence has no telling capital.
  const [first] = clause.subject;
  if (first && !first.proper && looksNamed(first)) reading.lastName = first.word;
  for (const [index, token] of clause.tokens.entries()) {
    const { word } = token;
    let meant: Referent | null = null;
    const placed =
      /^(?:in|at|to|from|near|for|an?|the)$/.test(wordAt(clause.tokens, index - 1)) ||
      /^(?:join|leave|quit|use|speak|run|own|visit|study|teach)$/.test(clause.tokens[index - 1]?.verb?.lemma ?? '') ||
      hasClass(token, 'location');
    if (token.proper && !token.when && !placed && !clause.tokens[index - 1]?.proper) reading.lastName = word;
    if (/^(?:he|she|him|his|her)$/.test(word)) meant = personFor(reading, word);
    else if (word === 'it') meant = thing && !isSeveral(thing) && !isEmptyIt(clause, token) ? thing : null;
    else if (word === 'they' && token === clause.subject[0])
      meant = thing && (isSeveral(thing) || (thing.type === 'named' && !isRegion(thing.name))) ? thing : null;
    else if (
      word === 'there' &&
      clause.verb &&
      index >= clause.verb.next &&
      !PREPOSITIONS.has(wordAt(clause.tokens, index - 1))
    )
      meant = place;
    if (!meant) continue;
    reading.meant.set(token, meant);
    if (meant.type === 'person' && !isSeveral(meant) && word !== 'it') remember(reading, meant);
  }
}

/** Notes what the next clause's "it", "they" and "there" may stand for, and the people who are named as objects. */
export function noteThings(
  reading: Reading,
  clause: Clause,
  verb: VerbGroup,
  subjects: readonly Referent[],
  found: readonly Placed[],
): void {
  const { tokens, subject } = clause;
  const originOf = (words: readonly Token[]): Referent['origin'] => ({ turn: reading.turn, ...spanOf(words) });
  const thingOf = (words: readonly Token[], named: boolean): Referent => {
    const { text } = standAlone(reading, words);
    const name = named ? text : wordsOf(reading.text, words.filter(isContent));
    const shown = named || /^(?:my|our)$/.test(wordAt(words, 0)) ? text : `the ${name}`;
    return referent(name, named ? 'named' : 'thing', { shown, noun: named ? [] : words, origin: originOf(words) });
  };
  const things: Referent[] = [];
  const places: Referent[] = [];
  for (let at = verb.next; at < Math.min(tokens.length, verb.next + 16);) {
    const phrase = readPhrase(tokens, at);
    const [start, before] = [at, wordAt(tokens, at - 1)];
    at = phrase?.next ?? at + 1;
    if (
      !phrase ||
      isVague(phrase) ||
      reading.people.some(
        ({ mention }) =>
          mention &&
          mention.start >= phrase.start &&
          mention.end <= phrase.end &&
          mention.end > 0 &&
          reading.names.has(mention.start),
      )
    )
      continue;
    const relation = found.find(({ object }) => object.start === phrase.start)?.relation ?? '';
    if (phrase.head.proper && isName(phrase)) {
      const named = thingOf(phrase.body, true);
      const placed =
        /^(?:lives_in|staying_in|visited|based_in)$/.test(relation) ||
        (!/^(?:works|studies)/.test(relation) && (before === 'in' || hasClass(phrase.head, 'location')));
      if (placed) places.push(named);
      else if (
        /^(?:with|from)$/.test(before) ||
        /^(?:meet|see|talk|speak|chat|call|ring|text|email|ask|tell|marry|date|hire|interview)$/.test(verb.lemma)
      ) {
        if (relation.startsWith('works') || SOFTWARE.has(phrase.head.word)) things.push(named);
        else remember(reading, { ...named, type: 'person', mention: spanOf(phrase.body) });
      } else if ((start === verb.next || /^(?:at|to|for)$/.test(before)) && !relation.startsWith('has_'))
        things.push(named);
    } else if (
      start === verb.next &&
      verb.lemma !== 'be' &&
      /^(?:an?|my|our)$/.test(phrase.determiner) &&
      !hasClass(phrase.head, 'person')
    ) {
      things.push(thingOf(tokens.slice(start, phrase.next), false));
    }
  }
  const [first] = subjects;
  const carried = subject[0] && /^(?:it|they)$/.test(subject[0].word) ? reading.meant.get(subject[0]) : undefined;
  const spokenOf =
    first?.type === 'named'
      ? { ...first, origin: originOf(subject.length > 0 ? subject : tokens) }
      : /^(?:my|our|the)$/.test(wordAt(subject, 0)) && subject.length < 4 + Number(first !== undefined)
        ? {
            ...thingOf(subject, false),
            ...(first && {
              name: first.name,
              type: first.type,
              owner: first.owner,
              role: first.role,
              noun: first.noun,
            }),
          }
        : null;
  const inanimate = spokenOf && (spokenOf.type !== 'person' || isSeveral(spokenOf) || spokenOf.role?.pet);
  const firms = things.filter(({ type }) => type === 'named');
  const [only, second] = firms.length === 1 && things.length === 2 ? firms : things;
  reading.thing = carried ?? (inanimate ? spokenOf : second ? null : (only ?? null));
  reading.place = places.length === 1 ? (places[0] ?? null) : null;
}
