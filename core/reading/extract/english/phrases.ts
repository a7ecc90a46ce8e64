/** Reads noun phrases, and lists of them. */
import type { Span } from '../../../base/spans.ts';
import { ARTICLES, AUXILIARIES, DETERMINERS, POSSESSIVES, PREPOSITIONS, PRONOUNS, wordSet } from './function-words.ts';
import { isAdverb, isContent, looksNamed, skip, spanOf, spelt, type Token, wordAt } from './tokens.ts';

export interface Phrase extends Span {
  /** "a", "my" and the like; empty where it has none. */
  determiner: string;
  /** Its words, without the determiner. */
  body: Token[];
  /** The word that says what it is: "bar" in "a big bar of soap". */
  head: Token;
  /** The index after it. */
  next: number;
  /** Whether a list sets it apart, as in "tea but not coffee". */
  excepted: boolean;
}

const LONGEST = 12;
const LONGEST_LIST = 50;
const LIGHT_VERBS = wordSet(
  'go listen find know get play spend have try do make see hear take use work look think talk',
);
const DEGREES = wordSet(
  'very really super pretty quite so too mostly mainly especially also just only both either neither',
);
const QUANTITIES = [
  'a lot of',
  'lots of',
  'all kinds of',
  'all sorts of',
  'a bit of',
  'a little',
  'loads of',
  'any kind of',
];

function bodyEnd(tokens: readonly Token[], start: number): number {
  let end = start;
  while (end - start < LONGEST) {
    const [last, token, next] = [tokens[end - 1], tokens[end], tokens[end + 1]];
    if (!token) break;
    const inside = end > start;
    const ofThe = token.word === 'of' && next?.word === 'the' && tokens[end + 2]?.proper;
    const joins =
      (token.word === 'of' && next?.word !== 'course') ||
      token.word === '.' ||
      (token.word === '&' && last?.proper && next?.proper);
    // A name ends with its capitals: "Leeds mate", "Oslo full stop".
    const nameOver =
      inside &&
      last?.proper &&
      !token.proper &&
      (token.verb?.form === 'ing' || token.verb?.form === 'past' || (token.adjective && !token.noun));
    const clauseGoesOn =
      inside &&
      /^(?:called|named|like|loads|lots|tons|best|right|daily|weekly|due|next|last|late|early)$/.test(token.word) &&
      !token.proper;
    const adjectival = !inside && /^(?:first|back|well|no|daily|weekly)$/.test(token.word) && isContent(next);
    if ((isContent(token) && !nameOver && !clauseGoesOn) || adjectival || (inside && token.word === "'s")) end += 1;
    else if (inside && ofThe) end += 3;
    else if (inside && joins && isContent(next)) end += 2;
    else break;
  }
  return end;
}

/** Whether a verb names no activity by itself: "going", where "hiking" does. */
function isLight(token: Token | undefined): boolean {
  return LIGHT_VERBS.has(token?.verb?.lemma ?? '');
}

/** An activity takes its own object and place along: "walking my dog", "to swim in the sea". */
function activityEnd(tokens: readonly Token[], start: number): number {
  const light = isLight(tokens[start + (wordAt(tokens, start) === 'to' ? 1 : 0)]);
  const inPhrase = (token: Token): boolean =>
    !token.when &&
    (isContent(token) ||
      ARTICLES.has(token.word) ||
      token.word === 'my' ||
      (light ? PREPOSITIONS.has(token.word) : /^(?:to|out|up|about|of|for)$/.test(token.word)));
  let end = start + skip(tokens.slice(start, start + LONGEST), 0, inPhrase);
  while (end > start + 1 && !isContent(tokens[end - 1]) && !/^(?:out|up)$/.test(wordAt(tokens, end - 1))) end -= 1;
  return end;
}

export function readPhrase(tokens: readonly Token[], from: number): Phrase | null {
  let at = skip(tokens, from, (token) => DEGREES.has(token.word) || /^["“‘'*_]$/.test(token.word));
  const opening = spelt(tokens.slice(at, at + 3));
  at += QUANTITIES.find((words) => `${opening} `.startsWith(`${words} `))?.split(' ').length ?? 0;
  const first = tokens[at];
  if (!first || first.when) return null;
  const titled = first.proper && tokens[at + 1]?.proper;
  const own = first.word === 'my' && wordAt(tokens, at + 1) === 'own';
  if (own) at += 2;
  const determiner = !own && !titled && (DETERMINERS.has(first.word) || POSSESSIVES.has(first.word)) ? first.word : '';
  if (determiner)
    at = skip(tokens, at + 1, (token) => DEGREES.has(token.word) || token.word === 'the' || token.word === 'own');
  const lead = tokens[at];
  if (!lead) return null;
  const infinitive = lead.word === 'to' && tokens[at + 1]?.verb?.form === 'base';
  const activity = !determiner && !lead.proper && (infinitive || (lead.verb?.form === 'ing' && isContent(lead)));
  const next = activity ? activityEnd(tokens, at) : bodyEnd(tokens, at);
  const body = tokens.slice(at, next);
  const cut = body.findIndex((token) => token.word === 'of');
  const head = activity ? lead : (cut > 0 ? body.slice(0, cut) : body).findLast(isContent);
  if (
    !head ||
    (activity &&
      next === at + (infinitive ? 2 : 1) &&
      (isLight(body.at(-1)) || /^(?:more|how|what)$/.test(wordAt(tokens, next)) || PRONOUNS.has(wordAt(tokens, next))))
  )
    return null;
  return { ...spanOf(body), determiner, body, head, next, excepted: false };
}

/** "tea, jazz and long walks". A comma alone makes a list only of three or more, or before a final "and". */
export function readList(tokens: readonly Token[], from: number): Phrase[] {
  const items: Phrase[] = [];
  let sure = 0;
  let excepted = wordAt(tokens, from) === 'neither';
  let phrase = readPhrase(tokens, from);
  let joined = true;
  while (phrase && items.length < LONGEST_LIST) {
    items.push({ ...phrase, excepted });
    const lastWord =
      phrase.next === tokens.length &&
      phrase.body.length === 1 &&
      !phrase.head.proper &&
      phrase.head.noun !== null &&
      phrase.head.noun !== phrase.head.word;
    if (joined || lastWord || items.length > 2) sure = items.length;
    const name = /^(?:called|named)$/.test(wordAt(tokens, phrase.next)) ? readPhrase(tokens, phrase.next + 1) : null;
    const after = skip(
      tokens,
      (name ?? phrase).next,
      (token) => /^["”’'*_]$/.test(token.word) || token.when !== null || isAdverb(token),
    );
    const end = skip(tokens, after, (token) =>
      /^(?:,|and|or|nor|&|plus|but|not|also|then|as|well|rather|than|instead|except)$/.test(token.word),
    );
    const joint = spelt(tokens.slice(after, end));
    if (!joint || (/\b(?:as|than|well)\b/.test(joint) && !/as well as|rather than/.test(joint)) || /but$/.test(joint))
      break;
    if (/not|rather than|except/.test(joint)) excepted = true;
    joined = joint !== ',';
    phrase = readPhrase(tokens, end + (excepted && PREPOSITIONS.has(wordAt(tokens, end)) ? 1 : 0));
    if (phrase && AUXILIARIES.has(wordAt(tokens, phrase.next))) break;
  }
  return items.slice(0, sure);
}

/** Whether it is a name by its spelling, or a place that the dictionary has only as a name. */
export function isName({ body, head, determiner }: Phrase): boolean {
  if (determiner && determiner !== 'the') return false;
  if (looksNamed(head) || (head.type === 'number' && looksNamed(body[0]))) return true;
  return (
    head.tags.length === 0 &&
    head.classes.includes('noun.location') &&
    (!determiner || head.classes.every((name) => name === 'noun.location')) &&
    !/side$|suburb|skirt/.test(head.word)
  );
}

/** The phrase after one of `prepositions` in the rest of the clause, looking past other such phrases. */
export function phraseAfter(tokens: readonly Token[], from: number, prepositions: readonly string[]): Phrase | null {
  let at = from;
  for (let step = 0; step < 4; step += 1) {
    at = skip(tokens, at, (token) => token.when !== null || isAdverb(token) || token.word === 'here');
    const word = wordAt(tokens, at);
    const phrase = PREPOSITIONS.has(word) || word === 'called' || word === 'named' ? readPhrase(tokens, at + 1) : null;
    if (!phrase || prepositions.includes(word)) return phrase;
    at = phrase.next;
  }
  return null;
}
