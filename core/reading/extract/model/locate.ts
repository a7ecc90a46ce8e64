/** Finds a model's copy of some words in their source. */
import type { Span } from '../../../base/spans.ts';

/** The first place where the words stand whole, inside `within` if given. */
export type Locate = (words: string, within?: Span) => Span | null;

/** Scripts in which a match may begin or end in the middle of a run of letters. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;

function inWord(unit = ''): boolean {
  return /[\p{L}\p{M}\p{N}]/u.test(unit) && !UNSPACED.test(unit);
}

/** Evens out what models change as they copy: letter case, spacing, Unicode form, and the shape of quotes and dashes. */
function fold(text: string): { folded: string; origins: Span[] } {
  let folded = '';
  const origins: Span[] = [];
  for (const { 0: piece, index: start } of text.matchAll(/\s+|\P{M}\p{M}{0,30}/gu)) {
    const even = /^\s/.test(piece)
      ? ' '
      : piece
          .normalize('NFKD')
          .toLowerCase()
          .replace(/[‘’ʼ“”"]/g, "'")
          .replace(/[‐–—]/g, '-')
          .replace('ς', 'σ');
    folded += even;
    for (let unit = 0; unit < even.length; unit++) origins.push({ start, end: start + piece.length });
  }
  return { folded, origins };
}

export function locator(text: string): Locate {
  const { folded, origins } = fold(text);
  const splitsWord = (at: number): boolean =>
    (at > 0 && origins[at]?.start === origins[at - 1]?.start) || (inWord(folded[at - 1]) && inWord(folded[at]));

  return (words, within = { start: 0, end: text.length }) => {
    const needle = fold(words.trim()).folded;
    if (needle === '') return null;
    for (let at = folded.indexOf(needle); at >= 0; at = folded.indexOf(needle, at + 1)) {
      const span = { start: origins[at]?.start ?? 0, end: origins[at + needle.length - 1]?.end ?? 0 };
      if (span.end > within.end) break;
      if (span.start >= within.start && !splitsWord(at) && !splitsWord(at + needle.length)) return span;
    }
    return null;
  };
}
