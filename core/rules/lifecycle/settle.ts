import { type Draft, put, revised } from '../../base/events.ts';
import { canonicalJson } from '../../base/ids.ts';
import { isHeld } from '../../base/memory-text.ts';
import type { Memory, Review } from '../../base/records.ts';
import { overlaps } from '../../base/spans.ts';
import { overtaken } from '../consent.ts';
import type { RuleContext } from '../context.ts';
import { Journal } from '../journal.ts';
import { followFacts } from './echoes.ts';
import { marked } from './marks.ts';
import { closeReview } from './review-steps.ts';
import { withhold } from './withhold.ts';

/** The memories whose status the command changed, each with the event that did it; and with them those newly cited. */
export function unsettled(journal: Journal): { causes: Map<string, Draft>; touched: Set<string> } {
  const causes = new Map<string, Draft>();
  const statuses = new Map<string, string>();
  const cited = new Set<string>();
  for (const event of journal.events) {
    for (const { record } of event.changes ?? []) {
      if (record.kind === 'source' && record.serial !== 0) {
        const before = new Set(journal.before('source', record.id)?.state.evidence);
        for (const item of record.state.evidence) if (!before.has(item)) cited.add(item.memory);
      }
      if (record.kind !== 'memory') continue;
      const before = statuses.get(record.id) ?? journal.before('memory', record.id)?.state.status;
      statuses.set(record.id, record.state.status);
      if (before && before !== record.state.status) causes.set(record.id, event);
      // An import may name the successor of a memory that came in as superseded, which changes its marks.
      if (event.type === 'memory.superseded') causes.set(record.id, event);
    }
  }
  return { causes, touched: new Set([...causes.keys(), ...cited]) };
}

/**
 * Ends every command. A status binds the source words too, so the passages around a memory whose status changed are
 * marked anew; and a review whose question no longer stands is withdrawn.
 */
export function settle(context: RuleContext): void {
  const { journal } = context;
  for (const { ids, reason } of overtaken(context)) {
    withhold(
      context,
      ids.map((id) => journal.get('memory', id)),
      reason,
    );
  }
  const { causes, touched } = unsettled(journal);
  if (touched.size === 0) return;
  followFacts(context, causes);

  for (const source of journal.all('source')) {
    const changed = source.state.evidence.filter(({ memory }) => touched.has(memory));
    for (const { memory, span } of source.state.evidence) {
      const fact = changed.find((item) => overlaps(item.span, span));
      const passage = fact && journal.get('memory', memory);
      if (!passage?.state.verbatim) continue;
      const next = marked(journal, passage, source, span);
      if (next.content === passage.content && canonicalJson(next.state) === canonicalJson(passage.state)) continue;
      journal.emit({
        type: 'memory.marked',
        space: source.space,
        cause: causes.get(fact?.memory ?? ''),
        changes: [put(revised(next, {}))],
      });
    }
  }

  for (const review of journal.all('review')) {
    const sides = [review.state.memory, review.state.against ?? ''].filter((id) => causes.has(id));
    const moot = sides.find((id) => !stillAsks(review, journal.get('memory', id)));
    if (review.state.state === 'OPEN' && moot) closeReview(context, review, 'WITHDRAWN', null, causes.get(moot));
  }
}

function stillAsks(review: Review, { state: { status } }: Memory): boolean {
  if (status === 'WITHHELD' || (review.state.kind === 'UNDO' && status === 'UNDONE')) return true;
  return review.state.kind === 'ADMISSION' ? isHeld(status) : status === 'ACTIVE';
}
