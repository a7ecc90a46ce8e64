import type { Span } from './spans.ts';
import { unaccented } from './words.ts';

export interface Word extends Span {
  /** As it is compared. */
  folded: string;
}

/** In scripts that set no space between words, each character counts as one. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}\u00ad])`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]|${LETTER}{1,200}(?:['’]${LETTER}{1,64}){0,2}(?:(?:\+\+|#)(?!${LETTER}))?`,
  'gu',
);

/** Every word of a text, with its place. */
export function wordsIn(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
    folded: /^\w+$/.test(word) ? word.toLowerCase() : unaccented(word),
  }));
}
