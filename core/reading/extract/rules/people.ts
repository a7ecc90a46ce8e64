/** Works out whom a subject stands for, and reads "my sister Maren" wherever it stands. */
import type { Span } from '../../../base/spans.ts';
import { isFunctionWord, PREPOSITIONS, wordSet } from '../english/function-words.ts';
import { isContent, looksNamed, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import { roles } from '../relations.ts';
import { remember } from './antecedents.ts';
import { type Finding, type Reading, type Referent, referent, valueOf, wordsOf } from './finding.ts';
import { canBeName, nameAfter, readName, readRole, type RolePhrase } from './roles.ts';
import { WORK_THINGS } from './word-classes.ts';
import { shown } from './wording.ts';

const FORMER = wordSet('old former ex late previous last first future');
/** They tell two people of one role apart. */
const DISTINGUISHING = wordSet('older elder younger little big eldest oldest youngest middle other twin');

function member(
  reading: Reading,
  owner: Referent,
  phrase: RolePhrase,
  written: readonly Token[],
  name: Token[],
): Referent {
  const { role, plural, modifiers } = phrase;
  if (name.length > 0) return referent(valueOf(reading, name, true).name, 'person', { role, mention: spanOf(name) });
  const kept = modifiers
    .filter(({ word }) => FORMER.has(word) || DISTINGUISHING.has(word))
    .map(({ word }) => `${word} `);
  const met = reading.people.findLast((person) => person.role?.word === role.word && person.mention);
  if (met && kept.length === 0 && !plural && owner.type === 'self') return met;
  const noun = plural ? (written.at(-1)?.word ?? '') : role.word;
  return referent(`${owner.name}'s ${kept.join('')}${noun}`, 'person', { role, owner, noun: written });
}

function ownerOf(reading: Reading, token: Token | undefined): Referent | null {
  const word = token?.word;
  if (word === 'my' || word === 'our') return reading.self;
  return (token && (word === 'his' || word === 'her') && reading.meant.get(token)) || null;
}

/** "sister's dog" after its owner. */
function owned(reading: Reading, owner: Referent, tokens: readonly Token[]): Referent | null {
  const cut = tokens.findIndex((token) => token.word === "'s");
  const part = cut < 0 ? tokens : tokens.slice(0, cut);
  const phrase = readRole(part, 0);
  const rest = part.slice(phrase?.next);
  const name = phrase && !phrase.plural ? rest.filter((token) => reading.names.has(token.start)) : [];
  const whole = phrase && (rest.length === 0 || name.length > 0 || PREPOSITIONS.has(wordAt(rest, 0)));
  if (part.length === 0 || (!whole && part.some((token) => token.type === 'mark'))) return null;
  const found = whole
    ? member(reading, owner, phrase, part.slice(0, phrase.next), name)
    : referent(`${owner.name}'s ${wordsOf(reading.text, part)}`, 'thing', { owner, noun: part });
  return cut < 0 ? found : owned(reading, found, tokens.slice(cut + 1));
}

function single(reading: Reading, tokens: readonly Token[]): Referent | null {
  const [first] = tokens;
  if (!first) return null;
  if (tokens.length === 1 && /^(?:i|we|me)$/.test(first.word)) return reading.self;
  if (tokens.length === 1 && /^(?:s?he|it|they)$/.test(first.word)) return reading.meant.get(first) ?? null;
  const named = reading.ofSpeaker && /^(?:the )?(.+?)(?: 's (.+))?$/.exec(spelt(tokens));
  if (named && named[1] === reading.self.name.toLowerCase())
    return named[2]
      ? owned(reading, reading.self, tokens.slice(tokens.findIndex(({ word }) => word === "'s") + 1))
      : reading.self;
  if (spelt(tokens.slice(0, 4)) === 'one of my favourite') return single(reading, tokens.slice(2));
  const owner = ownerOf(reading, first);
  if (owner) return owned(reading, owner, tokens.slice(1));
  if (
    first.word === 'favourite' ||
    (roles.has(first.word) && first.word.length < 8 && tokens.length === 1) ||
    (tokens.length === 1 && /^(?:name|home|birthday)$/.test(first.word))
  )
    return owned(reading, reading.self, tokens);
  const body = first.word === 'the' ? tokens.slice(1) : tokens;
  const cut = body.findIndex((token) => token.word === "'s");
  const name = cut < 0 ? body : body.slice(0, cut);
  const capital = (token: Token): boolean =>
    /^\p{Lu}/u.test(token.text) && (token.proper || !isFunctionWord(token.word));
  const part = (token: Token, index: number): boolean =>
    capital(token) ||
    canBeName(token) ||
    (index > 0 && (token.type === 'number' || /^(?:of|van|von|de|der|\.|&)$/.test(token.word)));
  const lone = name.length === 1 && isContent(first) && first.noun === first.word && !WORK_THINGS.has(first.word);
  if (
    name.length > 0 &&
    (lone || name.every(part)) &&
    (first.word !== 'the' || name.every((token) => token.proper || !isContent(token)))
  ) {
    const sure = name.some((token) => token.proper || canBeName(token));
    const found = referent(valueOf(reading, name, true).name, sure ? 'named' : 'doubtful', {
      mention: spanOf(name),
      noun: name,
    });
    if (!sure && cut >= 0 && (first.classes.includes('noun.time') || !capital(first))) return null;
    return cut < 0 ? found : owned(reading, found, body.slice(cut + 1));
  }
  const ofWork =
    (first.word === 'the' || first.word === 'project' || looksNamed(first)) &&
    body.some((token) => WORK_THINGS.has(token.word)) &&
    body.every(isContent);
  return ofWork ? referent(wordsOf(reading.text, body), 'thing', { noun: body }) : null;
}

/** Those whom a subject stands for: two for "my wife and I", none where that cannot be told. */
export function referentsOf(reading: Reading, tokens: readonly Token[]): Referent[] {
  const and = tokens.findIndex((token) => token.word === 'and');
  const comma = tokens.findIndex(
    (token, index) => token.word === ',' && /^(?:my|our)$/.test(wordAt(tokens, index + 1)),
  );
  const parts = and > 0 ? [tokens.slice(0, and), tokens.slice(and + 1)] : [comma > 0 ? tokens.slice(0, comma) : tokens];
  return tokens.length > 12 ? [] : parts.flatMap((part) => single(reading, part) ?? []);
}

/** Whom the "'s" at `index` follows: "my brother" or "Ana". */
function possessor(reading: Reading, tokens: readonly Token[], index: number): Referent | null {
  const before = tokens.slice(Math.max(0, index - 4), index);
  const own = before.findLastIndex(({ word }) => word === 'my' || word === 'our');
  const words =
    own >= 0 && before.slice(own + 1).every(isContent)
      ? before.slice(own)
      : before.slice(before.at(-2)?.proper ? -2 : -1);
  const found = single(reading, words);
  return found?.type === 'person' || found?.type === 'named' ? found : null;
}

/** Who is named beside a role anywhere in a sentence. Even a question takes that for granted. */
export function appositions(
  reading: Reading,
  tokens: readonly Token[],
  index: number,
): (Finding & { span: Span; words: string })[] {
  const owner = wordAt(tokens, index) === "'s" ? possessor(reading, tokens, index) : ownerOf(reading, tokens[index]);
  const phrase = owner && readRole(tokens, index + 1);
  if (!owner || !phrase) return [];
  const names = [nameAfter(tokens, phrase.next)];
  const after = phrase.next + (wordAt(tokens, phrase.next) === ',' ? 1 : 0);
  if (phrase.plural) {
    names[0] = readName(tokens, after, false);
    const and = after + names[0].length;
    names.push(wordAt(tokens, and) === 'and' ? readName(tokens, and + 1, false) : []);
    if (names.some((name) => name.length === 0)) return [];
  }
  const written = tokens.slice(index + 1, phrase.next);
  const before = tokens[index - 2];
  const closed = !tokens[phrase.next] || tokens[phrase.next]?.type === 'mark';
  if (
    names[0]?.length === 0 &&
    closed &&
    /^[,(]$/.test(wordAt(tokens, index - 1)) &&
    before &&
    (canBeName(before) ||
      (index === 2 && /^\p{Lu}/u.test(before.text) && before.tags.length === 0 && isContent(before)))
  ) {
    const earlier = tokens[index - 3];
    if (index <= 3 || tokens[phrase.next])
      names[0] = earlier && (earlier.proper || (index === 3 && canBeName(earlier))) ? [earlier, before] : [before];
  }
  for (const token of names.flat()) reading.names.add(token.start);
  const former =
    phrase.modifiers.some(({ word }) => FORMER.has(word)) && phrase.role.word !== 'friend' && !phrase.role.pet;
  if (former) return [];
  const phase = phrase.modifiers.some(({ word }) => word === 'new') ? 'began' : 'holds';
  const owning =
    wordAt(tokens, index) === "'s"
      ? tokens
          .slice(Math.max(0, index - 4), index)
          .filter(({ start }) => start >= (owner.mention?.start ?? (owner.noun[0]?.start ?? 0) - 4))
      : [];
  const whole = spanOf(
    [...owning, ...tokens.slice(index, phrase.next), ...names.flat()].toSorted((a, b) => a.start - b.start),
  );
  const { role, plural } = phrase;
  if (!plural && names[0]?.length === 0 && !isContent(tokens[phrase.next]) && wordAt(tokens, phrase.next) !== "'s")
    remember(reading, member(reading, owner, phrase, written, []));
  return names
    .filter((name) => name.length > 0)
    .map((name) => {
      const object = valueOf(reading, name, true);
      remember(reading, referent(object.name, 'person', { role, mention: spanOf(name) }));
      const words = `${shown(owner)}'s ${plural ? role.word : wordsOf(reading.text, written)} is ${object.name}`;
      return { subject: owner.name, relation: role.relation, object, phase, span: whole, words };
    });
}
