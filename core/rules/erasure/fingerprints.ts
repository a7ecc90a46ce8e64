/**
 * What lets erased words of a document be known again, in an edited copy, without keeping them. A fingerprint is of a
 * whole sentence or clause: hashes of overlapping pieces would let whoever has the key rebuild it a word at a time.
 */
import { BLANK } from '../../base/memory-text.ts';
import type { Steps } from '../../base/pace.ts';
import type { Fingerprint } from '../../base/records.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { covers, overlaps, type Span, union } from '../../base/spans.ts';
import { type Word, wordsIn } from '../../base/word-spans.ts';

/** Keyed, and different in each space. */
export type Hash = (words: string) => string;

/** A shorter piece of a sentence, such as one item of a list, is known by its neighbours too, and a shorter sentence only as a whole one. */
const FEWEST_WORDS = 4;
/** What is read in one step, up to the end of a word. */
const STRETCH = /[^]{1,20000}\S*/g;

const spelling = (words: readonly Word[]): string => words.map(({ folded }) => folded).join(' ');
const lettersIn = (words: readonly Word[]): number => words.reduce((sum, { folded }) => sum + folded.length, 0);

export function fingerprintsOf(text: string, cuts: readonly Span[], hash: Hash): Fingerprint[] {
  const struck = sentenceSpans(text).filter((sentence) => cuts.some((cut) => overlaps(cut, sentence)));
  return struck.flatMap((sentence) =>
    // Words on the two sides of an earlier erasure were not neighbours.
    [...text.slice(sentence.start, sentence.end).matchAll(new RegExp(`[^${BLANK}]+`, 'g'))].flatMap(
      ({ index, 0: stretch }) => {
        const offset = sentence.start + index;
        const words = wordsIn(stretch);
        return cuts.flatMap(({ start, end }): Fingerprint[] => {
          const cut = { start: start - offset, end: end - offset };
          if (!overlaps(cut, { start: 0, end: stretch.length })) return [];
          const from = words.findIndex((word) => covers(cut, word));
          const to = words.findLastIndex((word) => covers(cut, word)) + 1;
          if (from < 0) return [];
          const first = Math.max(0, Math.min(from, to - FEWEST_WORDS));
          const run = words.slice(first, Math.max(to, first + FEWEST_WORDS));
          return [[run.length, lettersIn(run), from - first, to - first, hash(spelling(run))]];
        });
      },
    ),
  );
}

/** Where a text has erased words, whatever their letter case, punctuation and line breaks, and wherever they now stand. */
export function* findErased(text: string, fingerprints: readonly Fingerprint[], hash: Hash): Steps<Span[]> {
  const words: Word[] = [];
  for (const { 0: stretch, index } of text.matchAll(STRETCH)) {
    for (const word of wordsIn(stretch))
      words.push(Object.assign(word, { start: word.start + index, end: word.end + index }));
    yield;
  }
  const letters = [0];
  for (const { folded } of words) letters.push(letters.at(-1)! + folded.length);

  // Only a run with the right number of words and of letters is hashed.
  const byLength = new Map<number, Map<number, Fingerprint[]>>();
  for (const fingerprint of fingerprints) {
    const [count, sum] = fingerprint;
    const bySum = byLength.get(count) ?? new Map<number, Fingerprint[]>();
    byLength.set(count, bySum);
    if (!bySum.get(sum)?.push(fingerprint)) bySum.set(sum, [fingerprint]);
  }
  const found: Span[] = [];
  let sentences: Span[] | undefined;
  const standsAlone = (first: number, last: number): boolean => {
    const sentence = (sentences ??= sentenceSpans(text)).find((one) => overlaps(one, words[first]!));
    return [words[first - 1], words[last + 1]].every((word) => !word || !sentence || !overlaps(sentence, word));
  };
  for (const [count, bySum] of byLength) {
    for (let at = 0; at + count <= words.length; at++) {
      const candidates = bySum.get(letters[at + count]! - letters[at]!);
      if (!candidates) continue;
      yield;
      const own = hash(spelling(words.slice(at, at + count)));
      for (const [, , from, to, wanted] of candidates) {
        if (wanted !== own || (count < FEWEST_WORDS && !standsAlone(at, at + count - 1))) continue;
        const { end } = words[at + to - 1]!;
        found.push({ start: words[at + from]!.start, end: end + Number(/[.!?。]/.test(text[end] ?? '')) });
      }
    }
  }
  return union(found);
}
