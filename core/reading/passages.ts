import type { Source } from '../base/records.ts';
import type { Span } from '../base/spans.ts';

/** A passage is about what an embedder reads. A message stays whole unless it is really a document. */
const LONGEST = { document: 1_600, message: 6_000, entry: Infinity, image: Infinity } as const;

/** Where a passage may end, best first: a paragraph, a sentence, a line, a word. */
const BREAKS = [/\n[ \t\r]*\n/g, /[.!?]["”’)]?\s|[。！？]/g, /\n/g, /\s/g];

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
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index >= window.length / 3) return last.index + last[0].length;
  }
  return window.at(-1)?.isWellFormed() ? window.length : window.length - (window.isWellFormed() ? 0 : 1);
}
