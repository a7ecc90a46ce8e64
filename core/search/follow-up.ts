/** Reads a follow-up, such as "how much does it cost?", in the light of the turns before it. Pure. */
import { termsOf } from '../base/terms.ts';

/** A turn that came before the question. It has an id where it is stored. */
export interface EarlierTurn {
  id: string | null;
  text: string;
}

/** What a follow-up is about. */
export interface Topic {
  /** Terms that the question lacks, each with a weight of up to 1. */
  terms: Map<string, number>;
  /** The weightiest, as they were written. */
  words: string;
  /** The stored turns that it was read from. They match it best, and were not asked for. */
  turns: Set<string>;
}

const POINTS_BACK =
  /\b(?:it|its|itself|that|this|these|those|they|them|their|theirs|he|him|his|she|her|hers|there|ones?|same|too|else|instead)\b|^\W*(?:and|but|also|so|what about|how about)\b/i;
/** A question with more terms than this says what it is about. */
const MOST_OWN_TERMS = 6;
/** One with no more than this leaves its subject out, as in "how much?" and "what's the price?". */
const ELLIPTICAL = 1;
const MOST_TERMS = 12;
const MOST_CHARACTERS = 400;
const PLAIN_WORD = 0.35;
/** Each turn further back counts for this share of the one after it. */
const FADING = 0.6;
const CHATTER = new Set(
  termsOf(
    'tell need want know think like thanks thank yes yeah sure great good nice hi hello hey help let get got talk look ask question wonder well right really',
  ),
);

export function isFollowUp(query: string): boolean {
  if (query.length > MOST_CHARACTERS) return false;
  const { length } = termsOf(query);
  if (POINTS_BACK.test(query.replace(/\b(?:this|that) (?:week|month|year|morning|evening)\b/gi, '')))
    return length <= MOST_OWN_TERMS;
  return length <= ELLIPTICAL && !/\b(?:i|my|me|we|our)\b/i.test(query);
}

/** `turns` are oldest first. Null where the question stands alone, or they add nothing. */
export function topicOf(query: string, turns: readonly EarlierTurn[]): Topic | null {
  if (!isFollowUp(query)) return null;
  const own = new Set(termsOf(query));
  const found = new Map<string, { word: string; weight: number }>();
  let nearness = 1;
  for (const { text } of turns.toReversed()) {
    // The question itself may have been stored before it was asked.
    if (text.trim() === query.trim()) continue;
    const words = wordsIn(text.slice(0, MOST_CHARACTERS)).filter(({ term }) => !own.has(term) && !CHATTER.has(term));
    const plain = words.some(({ named }) => named) || words.length > 6 ? PLAIN_WORD : 2 * PLAIN_WORD;
    for (const { term, word, named } of words) {
      const weight = Math.min(1, (found.get(term)?.weight ?? 0) + nearness * (named ? 1 : plain));
      found.set(term, { word, weight });
    }
    // Another follow-up leaves the subject where it was.
    if (words.length > 0 && (words.some(({ named }) => named) || !POINTS_BACK.test(text))) nearness *= FADING;
  }
  const best = [...found].sort(([, a], [, b]) => b.weight - a.weight).slice(0, MOST_TERMS);
  if (best.length === 0) return null;
  const top = best[0]![1].weight;
  return {
    terms: new Map(best.map(([term, { weight }]) => [term, weight / top])),
    words: best
      .flatMap(([, { word, weight }]) => (weight > 0.8 * top ? word : []))
      .slice(0, 4)
      .join(' '),
    turns: new Set(turns.flatMap(({ id }) => id ?? [])),
  };
}

/** A capital tells a name, unless it opens a sentence with no verb after it. */
function wordsIn(text: string): { term: string; word: string; named: boolean }[] {
  return [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’+#-]*/gu)].flatMap(({ 0: word, index }) => {
    const opens = /(?:^|[.!?:\n])\W*$/.test(text.slice(0, index));
    const named =
      /^\p{Lu}/u.test(word) &&
      (!opens || /^(?:['’]s| (?:is|was|has|and|\p{Ll}+(?:s|ed)))\b/u.test(text.slice(index + word.length)));
    return termsOf(word).map((term) => ({ term, word, named }));
  });
}
