/** Core facts, which go into every context: seeded, proposed by impact, approved and demoted. */
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { loadReviewsOf } from '../../queries/load/surroundings.ts';
import { loadCoreFacts } from '../../queries/load/use.ts';
import type { Decision } from '../../rules/capture/decision.ts';
import type { MemoryRef } from '../../rules/lifecycle/moves.ts';
import { demote, promoteUnasked } from '../../rules/lifecycle/promotion.ts';
import type { Statement } from '../capture/arrival.ts';
import { remember } from '../capture/capture.ts';
import type { Core } from '../core.ts';
import { changeMemory } from './moves.ts';

export async function promoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN');
  return changeMemory(
    core,
    scope,
    ref,
    (fact, context) => promoteUnasked(context, fact),
    async (tx, { journal }, { id, space }) => {
      await loadCoreFacts(tx, journal, space);
      await loadReviewsOf(tx, journal, [id]);
    },
  );
}

export async function demoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN', 'REVIEW');
  return changeMemory(core, scope, ref, (fact, context) => demote(context, fact));
}

/** Policy judges the statement like any other: one that it holds is promoted only by a later `promoteMemory`. */
export async function seedCoreFact(
  core: Core,
  scope: Scope,
  statement: Statement & { space?: string | null },
): Promise<Decision[]> {
  need(scope, 'ADMIN');
  const decisions = await remember(core, scope, statement);
  return Promise.all(
    decisions.map(async (decision) =>
      decision.memory?.state.status === 'ACTIVE'
        ? { ...decision, memory: await promoteMemory(core, scope, decision.memory) }
        : decision,
    ),
  );
}
