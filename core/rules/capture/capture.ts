/** What becomes of the messages, documents or statement of one request. */
import type { Steps } from '../../base/pace.ts';
import type { NamedSpace } from '../../base/scope.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { ModelUsage } from '../../reading/extract/types.ts';
import type { RuleContext } from '../context.ts';
import { Records } from '../records.ts';
import { openSpace } from '../spaces.ts';
import { decideSource, isSameText, type Preceding } from './decide-source.ts';
import type { Outcome } from './decision.ts';
import { spaceStateOf } from './standing.ts';

/** What the ledger knows of a request's external ids, conversations and recalls. */
export type Earlier = Omit<Preceding, 'previous'>;

/** Those that will be stored: they have words, and are no retry. */
export function freshOf(
  journal: Records,
  byExternal: Earlier['byExternal'],
  analyses: readonly Analysis[],
): Analysis[] {
  return analyses.filter(({ arrival: { state, content }, passages }) => {
    const last = journal.find('source', byExternal.get(state.external ?? '') ?? '');
    return passages.length > 0 && (!last || (state.type === 'document' && !isSameText(last, content.text)));
  });
}

export function* decideCapture(
  context: RuleContext,
  space: NamedSpace,
  analyses: readonly Analysis[],
  earlier: Earlier,
): Steps<Outcome[][]> {
  if (freshOf(context.journal, earlier.byExternal, analyses).length > 0) openSpace(context, space);
  const preceding = { ...structuredClone(earlier), previous: null };
  const spaceState = spaceStateOf(context, space.id);
  const outcomes: Outcome[][] = [];
  for (const analysis of analyses) {
    outcomes.push(yield* decideSource(spaceState, preceding, analysis));
    yield;
  }
  return outcomes;
}

/** `tokensSaved` are those that a configured model was spared. */
export function recordUsage({ journal }: RuleContext, space: string, usage: ModelUsage, tokensSaved = 0): void {
  if (usage.calls > 0 || tokensSaved > 0) journal.emit({ type: 'model.used', space, data: { ...usage, tokensSaved } });
}
