import type { Source } from '../base/records.ts';
import type { Span } from '../base/spans.ts';

/** A passage is about what an embedder reads. A message stays whole unless it is really a document. */
const LONGEST = { document: 1_600, message: 6_000, entry: Infinity, image: Infinity } as const;

/** Where a passage may end, best first: before a heading, a paragraph, a table's row, a sentence, a line, a word. */
const BREAKS = [/\n(?=#{1,6} )/g, /\n[ \t\r]*\n/g, /\n(?=\|)/g, /[.!?]["”’)]?\s|[。！？]/g, /\n/g, /\s/g];
/** A heading belongs with what follows it, and so does a table's header. */
const OPENING = /^(?:#{1,6} |\|?[ :]*-[-: ]*\|)/;
const RULE = /^\|?[ :]*-[-: ]*\|/;

/** Cuts a text into passages that together hold every word of it. */
export function splitPassages(text: string, type: Source['state']['type']): Span[] {
  const longest = LONGEST[type];
  if (text.length <= longest) return [{ start: 0, end: text.length }];
  const passages: Span[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.length - start <= longest ? text.length : start + cut(text.slice(start, start + longest));
    const words = text.slice(start, end);
    const trimmed = { start: end - words.trimStart().length, end: start + words.trimEnd().length };
    if (trimmed.start < trimmed.end) passages.push(trimmed);
    start = end;
  }
  return passages;
}

function cut(window: string): number {
  for (const pattern of BREAKS) {
    const ends = [...window.matchAll(pattern)].map(({ 0: { length }, index }) => index + length);
    const end = ends.findLast((at) => at > window.length / 3 && !partsAnOpening(window, at));
    if (end) return end;
  }
  return window.at(-1)?.isWellFormed() ? window.length : window.length - (window.isWellFormed() ? 0 : 1);
}

function partsAnOpening(window: string, at: number): boolean {
  const before = window.slice(0, at).trimEnd();
  return (
    OPENING.test(before.slice(before.lastIndexOf('\n') + 1).slice(0, 300)) || RULE.test(window.slice(at, at + 300))
  );
}
