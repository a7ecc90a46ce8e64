import { put, revised } from '../../base/events.ts';
import { isErased } from '../../base/memory-text.ts';
import type { RuleContext } from '../context.ts';
import { proposePromotions, type Use } from './promotion.ts';

export interface Feedback {
  recall?: string | null;
  memory?: string | null;
  helpful?: boolean | null;
  outcome?: 'SUCCESS' | 'FAILURE' | null;
}

export interface Rated {
  ids: readonly string[];
  use: readonly Use[];
  /** What the same actor last said of the same recall and memory. */
  earlier: { feedback: number; outcome: number } | null;
}

export function rate(context: RuleContext, given: Feedback, { ids, use, earlier }: Rated): void {
  const { journal } = context;
  const before = earlier ?? { feedback: 0, outcome: 0 };
  const feedback = given.helpful == null ? before.feedback : given.helpful ? 1 : -1;
  const outcome = given.outcome == null ? before.outcome : given.outcome === 'SUCCESS' ? 1 : -1;
  const rated = ids.map((id) => journal.get('memory', id)).filter(({ state }) => !isErased(state.status));
  for (const space of new Set(rated.map((memory) => memory.space))) {
    const changes = rated
      .filter((memory) => memory.space === space)
      .map((memory) =>
        put(
          revised(memory, {
            feedback: memory.state.feedback + feedback - before.feedback,
            outcomes: memory.state.outcomes + outcome - before.outcome,
          }),
        ),
      );
    const data = { recall: given.recall ?? null, subject: given.memory ?? null, feedback, outcome };
    const cause = journal.emit({ type: 'feedback.given', space, data, changes });
    proposePromotions(
      context,
      use.filter(({ id }) => journal.get('memory', id).space === space),
      cause,
    );
  }
}
