/** Core facts, which go into every context: seeded, proposed by impact, approved and demoted. */
import { query, type Runner } from '../../cypher/index.ts';
import { need, type Scope } from '../access/index.ts';
import type { Statement } from '../capture/arrival.ts';
import { type Decision, remember } from '../capture/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { type Draft, load, type Memory, type Moment } from '../ledger/index.ts';
import { total } from '../pages.ts';
import { type Policy, policyInForce } from '../policy/index.ts';
import { changeMemory, type MemoryRef, move } from './moves.ts';
import { closeReview, openReview } from './review-steps.ts';
import { allows } from './states.ts';
import { loadReviewsOf } from './surroundings.ts';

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
  moment: Moment,
  ids: readonly string[],
  cause?: Draft,
): Promise<number> {
  const { journal, policy } = moment;
  await load(tx, moment, 'memory', ids);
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
    openReview(moment, fact, { kind: 'PROMOTION', rule: 'promotion.minImpact', reason, against: null }, cause);
  }
  return due.length;
}

export async function promote(tx: Runner, moment: Moment, fact: Memory, cause?: Draft): Promise<void> {
  if (fact.state.verbatim) throw new Refusal('BAD_USER_INPUT', 'Only a fact can be a core fact.');
  if (fact.state.core) return;
  const { maxCore } = moment.policy.promotion;
  if (total(await tx.run(COUNT_CORE, { space: fact.space })) >= maxCore) {
    throw new Refusal('LIMIT_EXCEEDED', `A space may have ${maxCore} core facts. Demote one first.`);
  }
  move(moment, fact, 'promoted', { core: true, decayed: false }, cause);
}

export async function promoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN');
  return changeMemory(core, scope, ref, async (fact, moment, tx) => {
    await promote(tx, moment, fact);
    await loadReviewsOf(tx, moment.journal, [fact.id]);
    for (const review of moment.journal.all('review')) {
      if (review.state.kind === 'PROMOTION' && review.state.state === 'OPEN')
        closeReview(moment, review, 'WITHDRAWN', null);
    }
  });
}

export async function demoteMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'ADMIN', 'REVIEW');
  return changeMemory(core, scope, ref, (fact, moment) => {
    if (!fact.state.core) throw new Refusal('CONFLICT', 'The memory is not a core fact.');
    move(moment, fact, 'demoted', { core: false, touchedAt: moment.now });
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
