/** A memory's words as they may be shown and searched. */
import { sha256 } from './ids.ts';
import type { Echo, Evidence, Memory, MemoryState } from './records.ts';
import { overlaps, replaceSpans, type Span, subtract, union, within } from './spans.ts';
import type { MemoryStatus } from './vocabulary.ts';
import { evenOut } from './words.ts';

/** Stands for each erased code unit, so that spans keep their meaning. A noncharacter, which intake never lets in. */
export const BLANK = '\uFDD0';

export type Marks = Pick<MemoryState, 'hidden' | 'outdated'>;

/** What decides how a memory's words are marked in its sources. */
export type Standing = Pick<MemoryState, 'status' | 'verbatim' | 'supersededBy'>;

export function isHeld(status: MemoryStatus): boolean {
  return status === 'PENDING' || status === 'QUARANTINED';
}

export function isErased(status: MemoryStatus): boolean {
  return status === 'FORGOTTEN' || status === 'REJECTED';
}

export function blank(text: string, spans: readonly Span[]): string {
  return replaceSpans(text, spans, (words) => BLANK.repeat(words.length));
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** The words of `evidence` that no other fact needs: its focus, and its span less the spans of `staying`. */
export function wordsAlone(evidence: Evidence, staying: readonly Evidence[]): Span[] {
  return union([
    evidence.focus,
    ...subtract(
      evidence.span,
      staying.flatMap(({ span, droppedBy }) => (droppedBy ? [] : [span])),
    ),
  ]);
}

/**
 * Which words of a stretch of a source are hidden or outdated, counted from the stretch's start. `shownAs` is the
 * status of the memory that shows them: whoever may read a quarantined passage may read its quarantined facts.
 */
export function marksIn(
  window: Span,
  evidence: readonly Evidence[],
  standingOf: (memory: string) => Standing,
  shownAs: MemoryStatus,
): Marks {
  const facts = evidence
    .filter(({ span }) => overlaps(span, window))
    .map((item) => ({ ...item, ...standingOf(item.memory) }))
    .filter(({ verbatim, status }) => !verbatim && !isErased(status) && status !== 'UNDONE');
  const marked = (matches: (fact: Standing & Evidence) => boolean): Span[] => {
    const others = facts.filter((fact) => !matches(fact));
    return union(
      within(
        window,
        facts.filter(matches).flatMap((fact) => wordsAlone(fact, others)),
      ),
    );
  };
  return {
    hidden: marked(({ status }) => status === 'WITHHELD' || (isHeld(status) && status !== shownAs)),
    outdated: marked(
      ({ status, supersededBy, corrected }) =>
        corrected ?? (status === 'SUPERSEDED' && status !== shownAs && supersededBy !== null),
    ),
  };
}

/** The same marks, with the words that echo a hidden fact hidden too. */
export function withEchoes(marks: Marks, window: Span, echoes: readonly Echo[] | null | undefined): Marks {
  const hidden = within(window, echoes?.filter((echo) => echo.hidden) ?? []);
  return hidden.length === 0 ? marks : { ...marks, hidden: union([...marks.hidden, ...hidden]) };
}

export function renderText(text: string, { hidden, outdated }: Marks): string {
  if (hidden.length === 0 && outdated.length === 0 && !text.includes(BLANK)) return text;
  const pieces = [
    ...hidden.map((span) => ({ ...span, shown: '[held]' })),
    ...outdated
      .flatMap((span) => subtract(span, hidden))
      .map((span) => ({ ...span, shown: `[outdated: ${text.slice(span.start, span.end)}]` })),
  ].sort((a, b) => a.start - b.start);
  let done = 0;
  let result = '';
  for (const { start, end, shown } of pieces) {
    result += text.slice(done, start) + shown;
    done = end;
  }
  return (result + text.slice(done)).replace(/\uFDD0+/g, '[erased]');
}

/** The text for a reader: `[held]`, `[erased]` and `[outdated: …]` stand where they apply. */
export function shownText({ content, state }: Memory): string | null {
  return content && renderText(content.text, state);
}

/** The text for an index or a model: hidden and erased words are left out. */
export function visibleText({ content, state }: Pick<Memory, 'content' | 'state'>): string | null {
  if (!content) return null;
  const text = blank(content.text, state.hidden);
  if (!text.includes(BLANK)) return text;
  return hasWords(text) ? text.replace(/\uFDD0+/g, ' ') : '';
}

/** The same for a statement that one speaker makes twice in one space, whatever its case, spacing and final stop. */
export function statementKey(space: string, speaker: string | null, text: string): string {
  return sha256(JSON.stringify([space, speaker, evenOut(text).replace(/[.!。]{1,3}$/, '')])).slice(0, 32);
}
