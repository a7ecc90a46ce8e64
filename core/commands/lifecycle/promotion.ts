/** Core facts, which go into every context: seeded, proposed by impact, approved and demoted. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Draft } from '../../base/events.ts';
import { total } from '../../base/pages.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Policy } from '../../policy/file/schema.ts';
import { load } from '../../queries/load/records.ts';
import { loadReviewsOf } from '../../queries/load/surroundings.ts';
import { policyInForce } from '../../queries/policy/in-force.ts';
import type { Decision } from '../../rules/capture/decision.ts';
import type { RuleContext } from '../../rules/context.ts';
import { move } from '../../rules/lifecycle/moves.ts';
import { closeReview, openReview } from '../../rules/lifecycle/review-steps.ts';
import { allows } from '../../rules/lifecycle/states.ts';
import type { Statement } from '../capture/arrival.ts';
import { remember } from '../capture/capture.ts';
import type { Core } from '../core.ts';
import { changeMemory, type MemoryRef } from './moves.ts';

interface Use {
  id: string;
  /** Its own, and those of the passages that say it, since a recall shows a fact and its passage as one. */
  recalls: number;
  /** The distinct conversations in which a trusted source said it. */
  conversations: number;
}

const USE = query<{ ids: readonly string[] }, Use>('lifecycle/use');
const COUNT_CORE = query<{ space: string }, { count: number }>('lifecycle/count-core');

/** The ids must be of memories that the scope reaches. */
async function useOf(runner: Runner, ids: readonly string[]): Promise<Map<string, Use>> {
  return new Map((await runner.run(USE, { ids })).map((use) => [use.id, use]));
}

function impactOf({ impact }: Policy, { state }: Memory, use: Use | undefined): number {
  const { recalls = 0, conversations = 1 } = use ?? {};
  const earned = impact.feedback * state.feedback + impact.outcome * state.outcomes + impact.recalls * recalls;
  return earned + impact.conversations * Math.max(0, conversations - 1);
}

export async function impactsOf(core: Core, scope: Scope, memories: readonly Memory[]): Promise<number[]> {
  const [policy, use] = await Promise.all([
    policyInForce(core, scope),
    useOf(
      core.db,
      memories.map(({ id }) => id),
    ),
  ]);
  return memories.map((memory) => impactOf(policy, memory, use.get(memory.id)));
}

/** Opens a review for each of these facts that has earned one and has never had one. Returns how many. */
export async function proposePromotions(
  tx: Runner,
  context: RuleContext,
  ids: readonly string[],
  cause?: Draft,
): Promise<number> {
  const { journal, policy } = context;
  await load(tx, context, 'memory', ids);
  const facts = ids
    .flatMap((id) => journal.find('memory', id) ?? [])
    .filter((fact) => !fact.state.verbatim && !fact.state.core && allows(fact, 'promoted'));
  if (facts.length === 0) return 0;
  const use = await useOf(
    tx,
    facts.map(({ id }) => id),
  );
  const earned = facts.filter(
    (fact) =>
      impactOf(policy, fact, use.get(fact.id)) >= policy.promotion.minImpact &&
      (use.get(fact.id)?.conversations ?? 0) >= policy.promotion.minConversations,
  );
  await loadReviewsOf(
    tx,
    journal,
    earned.map(({ id }) => id),
  );
  const asked = new Set(
    journal.all('review').flatMap(({ state }) => (state.kind === 'PROMOTION' ? [state.memory] : [])),
  );
  const due = earned.filter(({ id }) => !asked.has(id));
  for (const fact of due) {
    const reason = `Its impact is ${impactOf(policy, fact, use.get(fact.id))}, over ${use.get(fact.id)?.conversations} conversations.`;
    openReview(context, fact, { kind: 'PROMOTION', rule: 'promotion.minImpact', reason, against: null }, cause);
  }
  return due.length;
}

export async function promote(tx: Runner, context: RuleContext, fact: Memory, cause?: Draft): Promise<void> {
  if (fact.state.verbatim) throw new Refusal('BAD_USER_INPUT', 'Only a fact can be a core fact.');
  if (fact.state.core) return;
  const { maxCore } = context.policy.promotion;
  if (total(await tx.run(COUNT_CORE, { space: fact.space })) >= maxCore) {
    throw new Refusal('LIMIT_EXCEEDED', `A space may have ${maxCore} core facts. Demote one first.`);
  }
  move(context, fact, 'promoted', { core: true, decayed: false }, cause);
}

export async function promoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN');
  return changeMemory(core, scope, ref, async (fact, context, tx) => {
    await promote(tx, context, fact);
    await loadReviewsOf(tx, context.journal, [fact.id]);
    for (const review of context.journal.all('review')) {
      if (review.state.kind === 'PROMOTION' && review.state.state === 'OPEN')
        closeReview(context, review, 'WITHDRAWN', null);
    }
  });
}

export async function demoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN', 'REVIEW');
  return changeMemory(core, scope, ref, (fact, context) => {
    if (!fact.state.core) throw new Refusal('CONFLICT', 'The memory is not a core fact.');
    move(context, fact, 'demoted', { core: false, touchedAt: context.now });
  });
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
