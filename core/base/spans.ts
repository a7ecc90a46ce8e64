/** A stretch of text in UTF-16 code units, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function covers(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The same stretches in order, with those that touch or overlap joined. */
export function union(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) joined.push({ start, end });
  }
  return joined;
}

/** What is left of `span` outside all of `holes`. */
export function subtract(span: Span, holes: readonly Span[]): Span[] {
  const left: Span[] = [];
  let start = span.start;
  for (const hole of union(holes.filter((other) => overlaps(span, other)))) {
    if (hole.start > start) left.push({ start, end: hole.start });
    start = hole.end;
  }
  return start < span.end ? [...left, { start, end: span.end }] : left;
}

/** The parts of `spans` that lie inside `window`, counted from the window's start. */
export function within(window: Span, spans: readonly Span[]): Span[] {
  return spans
    .filter((span) => overlaps(window, span))
    .map(({ start, end }) => ({
      start: Math.max(start, window.start) - window.start,
      end: Math.min(end, window.end) - window.start,
    }));
}

export function replaceSpans(text: string, spans: readonly Span[], replace: (words: string) => string): string {
  let result = '';
  let done = 0;
  for (const { start, end } of union(spans)) {
    result += text.slice(done, start) + replace(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}
