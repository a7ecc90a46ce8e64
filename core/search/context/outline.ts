/** Reads the headings, tables and code of a text, as Markdown writes them. Pure. */
import { sentenceSpans } from '../../base/sentences.ts';
import type { Span } from '../../base/spans.ts';

/** The least that makes sense alone: a line or sentence, a table's row, or some lines of code. */
export interface Part extends Span {
  heading: Span | null;
  /** Its heading, and its table's header or its code's fences. */
  needs: Span[];
}

const HEADING = /^(#{1,6}) /;
const FENCE = /^\s*(?:```|~~~)/;
const ROW = /^\s*\|/;
const RULE = /^\s*\|?\s*:?-+:?\s*\|[\s|:-]*$/;
/** A longer line is taken sentence by sentence, and longer code a few lines at a time. */
const LONGEST_PART = 400;

function linesOf(text: string): (Span & { words: string })[] {
  return [...text.matchAll(/^.*\S.*$/gm)].map(({ 0: words, index }) => ({
    words,
    start: index,
    end: index + words.length,
  }));
}

export function partsOf(text: string): Part[] {
  const lines = linesOf(text);
  const parts: Part[] = [];
  let heading: Span | null = null;
  let header: Span[] = [];
  const add = ({ start, end }: Span, needs: Span[] = []): number =>
    parts.push({ start, end, heading, needs: heading ? [heading, ...needs] : needs });

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    if (!line.words.includes('|')) header = [];
    if (FENCE.test(line.words)) {
      let last = at + 1;
      while (last < lines.length && !FENCE.test(lines[last]!.words)) last++;
      for (const piece of pieces(lines.slice(at + 1, last))) add(piece, [line, ...lines.slice(last, last + 1)]);
      at = last;
    } else if (HEADING.test(line.words) && at + 1 < lines.length) heading = line;
    else if (line.words.includes('|') && RULE.test(lines[at + 1]?.words ?? '')) header = [line, lines[++at]!];
    else if (header.length > 0 || line.words.length <= LONGEST_PART) add(line, header);
    else
      for (const { start, end } of sentenceSpans(line.words)) add({ start: line.start + start, end: line.start + end });
  }
  return parts;
}

function pieces(lines: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of lines) {
    const last = joined.at(-1);
    if (last && end - last.start <= LONGEST_PART) last.end = end;
    else joined.push({ start, end });
  }
  return joined;
}

/** The lines of a document's `earlier` passages that a passage stands under: its headings, and its table's header. */
export function linesAbove(earlier: readonly string[], passage: string): string[] {
  let headings: string[] = [];
  let header: string[] = [];
  const above = (line: string): string[] =>
    headings.filter((other) => levelOf(other) < (HEADING.test(line) ? levelOf(line) : Infinity));
  for (const text of earlier) {
    const lines = linesOf(text).map(({ words }) => words);
    let fenced = false;
    for (const [at, line] of lines.entries()) {
      if (FENCE.test(line)) fenced = !fenced;
      else if (!fenced && HEADING.test(line)) [headings, header] = [[...above(line), line], []];
      else if (!fenced && at > 0 && RULE.test(line)) header = [lines[at - 1]!, line];
    }
  }
  const [first = '', second = ''] = passage.trimStart().split('\n', 2);
  return [...above(first), ...(ROW.test(first) && !RULE.test(second) ? header : [])];
}

function levelOf(heading: string): number {
  return HEADING.exec(heading)![1]!.length;
}
