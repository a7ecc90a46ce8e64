import type { Span } from './spans.ts';

/** The sentences and lines of a text, without the space around them. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const endAt = (end: number): void => {
    const words = text.slice(start, end);
    if (words.trim() !== '') spans.push({ start: end - words.trimStart().length, end: start + words.trimEnd().length });
    start = end;
  };
  for (const stop of text.matchAll(/[.!?]["”’)]?(?=\s)|[。！？\n]/g)) endAt(stop.index + stop[0].length);
  endAt(text.length);
  return spans;
}
