import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { loadUse } from '../../queries/load/use.ts';
import { type Reach, reachOf } from '../../queries/spaces.ts';
import { type Feedback, rate } from '../../rules/lifecycle/feedback.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

interface Served {
  position: number;
  shown: string[];
  found: number | null;
  /** What this actor last said of this recall and memory. */
  earlier: { feedback: number; outcome: number } | null;
}

const SERVED = query<Reach & { recall: string; actor: string; subject: string | null }, Served>('lifecycle/served');
const FACTS_IN = query<{ ids: string[] }, { id: string }>('lifecycle/facts-in');

/**
 * Counts for the memory named, or for the recall's items and standing facts; and for the facts in a passage. Given again for the
 * same recall, it replaces what the same credential said before, so a retry or a change of mind does not add up.
 */
export async function giveFeedback(core: Core, scope: Scope, given: Feedback): Promise<Memory[]> {
  need(scope, 'WRITE');
  const { recall = null, memory: subject = null } = given;
  if (recall === null && subject === null) throw new Refusal('BAD_USER_INPUT', 'Name a `recall`, a `memory`, or both.');
  if (given.helpful == null && given.outcome == null)
    throw new Refusal('BAD_USER_INPUT', 'Give `helpful`, `outcome`, or both.');

  return execute(core, scope, {
    async load(tx, context) {
      const served =
        recall === null ? [] : await tx.run(SERVED, { ...reachOf(core, scope), recall, actor: scope.actor, subject });
      if (recall !== null && served.length === 0) throw new Refusal('NOT_FOUND', 'There is no such recall.');
      const shown = served.flatMap((event) => event.shown);
      if (subject !== null) await loadNamed(tx, context, 'memory', subject);
      if (subject !== null && recall !== null && !shown.includes(subject)) {
        throw new Refusal('BAD_USER_INPUT', 'That recall did not show that memory.');
      }
      const named =
        subject === null ? served.flatMap((event) => event.shown.slice(0, event.found ?? Infinity)) : [subject];
      const ids = [...new Set([...named, ...(await tx.run(FACTS_IN, { ids: named })).map(({ id }) => id)])];
      await load(tx, context, 'memory', ids);
      const use = await loadUse(
        tx,
        context,
        ids.map((id) => context.journal.get('memory', id)),
      );
      return { named, ids, use, earlier: served[0]?.earlier ?? null };
    },
    decide(context, { named, ...rated }) {
      rate(context, given, rated);
      return named.map((id) => context.journal.get('memory', id));
    },
  });
}
