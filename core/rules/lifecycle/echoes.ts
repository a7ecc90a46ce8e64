/** Keeps the assistant's echoes of a fact in step with it. */
import type { Finding } from '../../base/categories.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import type { Echo, Memory, Source } from '../../base/records.ts';
import { covers, overlaps, type Span, within } from '../../base/spans.ts';
import type { RuleContext } from '../context.ts';
import type { Journal } from '../journal.ts';
import { marked } from './marks.ts';

export function hidesEchoes({ state }: Memory): boolean {
  return !['ACTIVE', 'SUPERSEDED', 'ARCHIVED'].includes(state.status);
}

/** A passage with the categories of the facts that it visibly echoes, so that consent and audiences bear on it too. */
export function withEchoed(journal: Journal, passage: Memory, echoes: readonly Echo[], span: Span): Memory {
  if (!passage.content) return passage;
  const findings: Finding[] = [...passage.content.findings];
  for (const echo of echoes.filter(({ hidden }) => !hidden)) {
    for (const part of within(span, [echo])) {
      for (const category of journal.find('memory', echo.memory)?.content?.categories ?? []) {
        if (!findings.some((found) => found.category === category && covers(found, part)))
          findings.push({ category, ...part });
      }
    }
  }
  return findings.length === passage.content.findings.length
    ? passage
    : { ...passage, content: { ...passage.content, findings } };
}

/** Stores a source's echoes, and marks the passages that hold the `changed` ones. Their surroundings must be loaded. */
export function setEchoes(
  { journal }: RuleContext,
  before: Source,
  echoes: Echo[],
  changed: readonly Echo[],
  cause?: Draft,
): void {
  const source = { ...before, state: { ...before.state, echoes } };
  const passages = source.state.evidence
    .filter(({ span }) => changed.some((echo) => overlaps(echo, span)))
    .map(({ memory, span }) => ({ span, passage: journal.get('memory', memory) }))
    .filter(({ passage }) => passage.state.verbatim && passage.content)
    .map(({ span, passage }) =>
      revised(marked(journal, withEchoed(journal, passage, changed, span), source, span), {}),
    );
  journal.emit({ type: 'memory.marked', space: source.space, cause, changes: [source, ...passages].map(put) });
}

/** `causes` are the events that changed facts' statuses. An erased fact's echoes are cut with it, and stay hidden. */
export function followFacts(context: RuleContext, causes: ReadonlyMap<string, Draft>): void {
  const { journal } = context;
  for (const source of journal.all('source')) {
    const known = source.state.echoes ?? [];
    const echoes = known.map((echo) => {
      const hidden = causes.has(echo.memory) ? hidesEchoes(journal.get('memory', echo.memory)) : echo.hidden;
      return hidden === echo.hidden ? echo : { ...echo, hidden };
    });
    const changed = echoes.filter((echo, index) => echo !== known[index]);
    if (changed[0]) setEchoes(context, source, echoes, changed, causes.get(changed[0].memory));
  }
}
