/** Cuts text into words and marks with exact offsets, and spells out contractions. */
import type { Span } from '../../../base/spans.ts';
import type { Instant } from '../../../base/vocabulary.ts';
import { ADVERBS, CHATTER, isFunctionWord } from './function-words.ts';
import { type Entry, lookUp } from './lexicon.ts';

export interface When {
  /** `for` is a duration, `habit` a recurring time, and `now` is "these days" and its like. */
  role: 'at' | 'since' | 'until' | 'for' | 'habit' | 'now';
  /** The start of the period named, where it can be told. For `until`, its end. */
  date: Instant | null;
  /** The end of a past period. */
  end?: Instant | null;
  /** Where it would end if it said how long something lasts: "this month", "for two weeks". */
  limit?: Instant | null;
  /** Whether it does say that: "this month only", "for the next two weeks". */
  only?: boolean;
  /** `either` is for "on Friday", which the verb's tense decides; `date` is then the past one. */
  side: 'past' | 'future' | 'either';
  /** Whether it is a matter of days or weeks. */
  brief: boolean;
}

export interface Token extends Span, Entry {
  text: string;
  /** In lower case and spelt out: "not" for "n't". */
  word: string;
  type: 'word' | 'number' | 'mark';
  /** The tagger's choice in context. */
  tag: string;
  /** Whether it has capitals that its place in the sentence, or shouting, does not explain. */
  proper: boolean;
  /** The expression of time that it is part of. */
  when: When | null;
}

const PART = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,63}`;
const JOINT = String.raw`[-‑'’ʼ\x60´/&@_+]|\.(?=[\p{Ll}\p{N}])|(?<=(?<!\p{L})\p{Lu})\.(?=\p{Lu}(?!\p{L}))|(?<=\d)(?::(?=\d)|,(?=\d{3}(?!\d)))`;
const TOKEN = new RegExp(
  String.raw`(https?://\S*[\w/]|(?:[$£€@+]|(?<![^\s(])[-−](?=\d)|(?<!\S)\.(?=[A-Z]{3}))?${PART}(?:(?:${JOINT})${PART}){0,12}(?:\+\+?|#|%)?)|\.{2,}|\n|[^\s\p{M}\p{Cf}]`,
  'gu',
);

const SPELT_OUT = new Map(
  `im:i_am ive:i_have dont:do_not doesnt:does_not didnt:did_not cant:can_not cannot:can_not wont:will_not
  isnt:is_not arent:are_not wasnt:was_not werent:were_not havent:have_not hasnt:has_not hadnt:had_not
  wouldnt:would_not couldnt:could_not shouldnt:should_not hes:he_'s shes:she_'s thats:that_is whats:what_is
  theres:there_is wheres:where_is whos:who_'s theyre:they_are youre:you_are weve:we_have theyve:they_have
  can't:can_not won't:will_not ain't:am_not aint:am_not shan't:shall_not let's:let_us gonna:going_to wanna:want_to
  gotta:have_to luv:love fave:favourite fav:favourite favorite:favourite favorites:favourites n:and w:with`
    .split(/\s+/)
    .map((pair): [string, string[]] => [pair.split(':')[0] ?? '', pair.split(':')[1]?.split('_') ?? []]),
);
const ENDINGS: Record<string, string> = {
  "n't": 'not',
  "'m": 'am',
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
  "'s": "'s",
};

const NO_ENTRY: Entry = { known: false, tags: [], verb: null, noun: null, adjective: false, classes: [] };

export function makeToken(text: string, word: string, start: number, type: Token['type']): Token {
  const { known, tags, verb, noun, adjective, classes } = type === 'word' ? lookUp(word) : NO_ENTRY;
  const end = start + text.length;
  return {
    text,
    word,
    start,
    end,
    type,
    tag: '',
    proper: false,
    when: null,
    known,
    tags,
    verb,
    noun,
    adjective,
    classes,
  };
}

/** The words that a written form stands for, each with the number of characters that it takes. */
function spellOut(word: string, length: number): [string, number][] {
  if (!SPELT_OUT.has(word) && !word.includes("'")) return [[word, length]];
  const [first, second] = SPELT_OUT.get(word) ?? [];
  if (first && !second) return [[first, length]];
  const ending = /(?<=.)(?:n't|'(?:m|re|ve|ll|d|s))$/.exec(word)?.[0];
  const cut = ending ? length - ending.length : Math.min(first?.length ?? 0, length - 1);
  const [head, tail] = first ? [first, second] : [word.slice(0, -(ending?.length ?? 0)), ENDINGS[ending ?? '']];
  if (!tail) return [[word, length]];
  return [
    [head, cut],
    [tail, length - cut],
  ];
}

/** A space where an apostrophe belongs, as dictation and stripped text have it: "i m", "don t". */
const OPEN_CONTRACTION =
  /(?<=\bi) (?=(?:m|ve|ll|d)\b)|(?<=\b(?:do|does|did|ca|wo|is|was|have|has|are|could|would)n) (?=t\b)|(?<=\b(?:it|that|s?he|there)) (?=s\b)|(?<=\b(?:we|they|you)) (?=(?:re|ve|ll)\b)/gi;

/** `offset` is where the text starts in the one that spans count from. */
export function tokenise(text: string, offset = 0): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, 1: isWord, index: at } of text.replace(OPEN_CONTRACTION, "'").matchAll(TOKEN)) {
    const index = offset + at;
    if (!isWord) {
      tokens.push(makeToken(written, written, index, 'mark'));
      continue;
    }
    const word = written.toLowerCase().replace(/[’ʼ`´]/g, "'");
    const type = /^[$£€+−-]?\d[\d.,:/%-]*(?:st|nd|rd|th)?$/.test(word) ? 'number' : 'word';
    let done = 0;
    for (const [part, length] of /^[NW]$/.test(written) ? [[word, 1] as const] : spellOut(word, written.length)) {
      tokens.push(makeToken(written.slice(done, done + length), part, index + done, type));
      done += length;
    }
  }
  return tokens;
}

export function wordAt(tokens: readonly Token[], index: number): string {
  return tokens[index]?.word ?? '';
}

export function spanOf(tokens: readonly Token[]): Span {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

export function isAdverb(token: Token | undefined): boolean {
  if (!token || token.proper) return false;
  if (ADVERBS.has(token.word)) return true;
  return token.word.endsWith('ly') && !token.noun && (token.tags[0] === 'RB' || token.classes.join() === 'adv.all');
}

/** A word that can be part of a noun phrase's body. */
export function isContent(token: Token | undefined): boolean {
  if (!token || token.type === 'mark' || token.when) return false;
  if (token.proper) return token.word !== 'i' && !CHATTER.has(token.word);
  return !isFunctionWord(token.word) && !isAdverb(token);
}

/** Whether its spelling marks it as a name: it has capitals, or no dictionary has it. */
export function looksNamed(token: Token | undefined): boolean {
  return token !== undefined && isContent(token) && token.type === 'word' && (token.proper || !token.known);
}

/** The index of the first token from `index` on that fails `test`. */
export function skip(tokens: readonly Token[], index: number, test: (token: Token) => boolean): number {
  let at = index;
  for (let token = tokens[at]; token && test(token); token = tokens[at]) at += 1;
  return at;
}

/** The words, spelt out and in lower case, with a space between each two. */
export function spelt(tokens: readonly Token[]): string {
  return tokens.map((token) => token.word).join(' ');
}
