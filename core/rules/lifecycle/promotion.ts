/** Which facts have earned a place in every context. */
import { Refusal } from '../../base/errors.ts';
import type { Draft } from '../../base/events.ts';
import type { Memory } from '../../base/records.ts';
import type { Policy } from '../../policy/file/schema.ts';
import type { RuleContext } from '../context.ts';
import { move } from './moves.ts';
import { closeReview, openReview } from './review-steps.ts';
import { allows } from './states.ts';

export interface Use {
  id: string;
  /** Its own, and those of the passages that say it, since a recall shows a fact and its passage as one. */
  recalls: number;
  /** The distinct conversations in which a trusted source said it. */
  conversations: number;
}

export function impactOf({ impact }: Policy, { state }: Memory, use: Use | undefined): number {
  const { recalls = 0, conversations = 1 } = use ?? {};
  const earned = impact.feedback * state.feedback + impact.outcome * state.outcomes + impact.recalls * recalls;
  return earned + impact.conversations * Math.max(0, conversations - 1);
}

export function isPromotable(fact: Memory): boolean {
  return !fact.state.verbatim && !fact.state.core && allows(fact, 'promoted');
}

/** Opens a review for each fact in `use` that has earned one and has never had one. Returns how many. */
export function proposePromotions(context: RuleContext, use: readonly Use[], cause?: Draft): number {
  const { journal, policy } = context;
  const asked = new Set(
    journal.all('review').flatMap(({ state }) => (state.kind === 'PROMOTION' ? [state.memory] : [])),
  );
  const due = use
    .map((used) => ({ ...used, impact: impactOf(policy, journal.get('memory', used.id), used) }))
    .filter(
      ({ impact, conversations }) =>
        impact >= policy.promotion.minImpact && conversations >= policy.promotion.minConversations,
    )
    .filter(({ id }) => !asked.has(id));
  for (const { id, impact, conversations } of due) {
    const reason = `Its impact is ${impact}, over ${conversations} conversations.`;
    openReview(
      context,
      journal.get('memory', id),
      { kind: 'PROMOTION', rule: 'promotion.minImpact', reason, against: null },
      cause,
    );
  }
  return due.length;
}

/** The space's core facts must be loaded. */
export function promote(context: RuleContext, fact: Memory, cause?: Draft): void {
  if (fact.state.verbatim) throw new Refusal('BAD_USER_INPUT', 'Only a fact can be a core fact.');
  if (fact.state.core) return;
  const { maxCore } = context.policy.promotion;
  if (
    context.journal.all('memory').filter(({ space, state }) => space === fact.space && state.core).length >= maxCore
  ) {
    throw new Refusal('LIMIT_EXCEEDED', `A space may have ${maxCore} core facts. Demote one first.`);
  }
  move(context, fact, 'promoted', { core: true, decayed: false }, cause);
}

/** Promotes it outside a review, which withdraws one that was open. */
export function promoteUnasked(context: RuleContext, fact: Memory): void {
  promote(context, fact);
  for (const review of context.journal.all('review')) {
    const { kind, state, memory } = review.state;
    if (kind === 'PROMOTION' && state === 'OPEN' && memory === fact.id) closeReview(context, review, 'WITHDRAWN', null);
  }
}

export function demote(context: RuleContext, fact: Memory): void {
  if (!fact.state.core) throw new Refusal('CONFLICT', 'The memory is not a core fact.');
  move(context, fact, 'demoted', { core: false, touchedAt: context.now });
}
