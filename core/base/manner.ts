/** How a text is worded, as far as that tells whether it holds an answer. It is stored with a memory's terms. */
import { isAsking } from './asking.ts';
import { sentenceSpans } from './sentences.ts';

export interface Manner {
  /** The share of its sentences that are questions. */
  asks: number;
  /** From -1, where it speaks only of the listener, to 1, where only of the speaker. */
  self: number;
  /** From 0 to 1: how many names it has, up to three. */
  names: number;
  endsAsking: boolean;
  firstPerson: boolean;
  namesTime: boolean;
  hasNumber: boolean;
  /** Its speaker tells of having done something. */
  narrates: boolean;
  prefers: boolean;
  instructs: boolean;
}

const SELF = /\b(?:i|my|me|we|our|im|ive)\b/gi;
const LISTENER = /\b(?:you|your|u|ur|youre)\b/gi;
const NAME = /(?<=[\p{Ll},] )\p{Lu}\p{Ll}+(?![,!\p{Ll}])/gu;
const TIME =
  /\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:last|next|this|past) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|mon|tues?|wed|thur?s?|fri|sat|sun)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:19|20)\d\d)\b/i;
const NARRATES =
  /\b(?:i|we)(?:['’]ve| have| had)?(?: \w{1,20}ly| just| also| even)? (?:\w{2,20}ed|went|got|had|was|were|took|made|saw|bought|met|did|found|been|won|ate|came|began|read|wrote|lost)\b/i;
const PREFERS =
  /\b(?:prefer\w{0,6}|rather|favou?rite|i(?:['’]d)? (?:really |don['’]t |do not )?(?:like|love|enjoy|hate|dislike|avoid))\b/i;
const INSTRUCTS =
  /^(?:(?:please|and|also|ok),? )*(?:(?:always|never) (?!mind|\w{2,20}(?:ed|ing)\b|been|a\b|good|nice|great|fun|happy|here|heard|had|thought)|from now on|going forward|whenever (?:i|you)|make sure (?:to|you) always|remember to always)/i;

export function mannerOf(text: string): Manner {
  const sentences = sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
  const asking = sentences.map(isAsking);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const [self, listener] = [count(SELF), count(LISTENER)];
  return {
    asks: asking.filter(Boolean).length / Math.max(asking.length, 1),
    self: (self - listener) / (self + listener + 1),
    names: Math.min(count(NAME), 3) / 3,
    endsAsking: asking.at(-1) ?? false,
    firstPerson: self > 0,
    namesTime: TIME.test(text),
    hasNumber: /\d/.test(text),
    narrates: NARRATES.test(text),
    prefers: PREFERS.test(text),
    instructs: sentences.some((sentence) => INSTRUCTS.test(sentence)),
  };
}
