import { Refusal } from '../base/errors.ts';
import { type Draft, put, revised } from '../base/events.ts';
import { entityKey } from '../base/names.ts';
import type { Entity, Memory } from '../base/records.ts';
import type { RuleContext } from './context.ts';
import { entitiesOf } from './erasure/orphans.ts';
import { closeReview, sidesOf } from './lifecycle/review-steps.ts';

/**
 * Takes a merge back, and returns the alias's id: it is an entity again, with the names that came with it. The group
 * of `id` must be loaded, and the open conflicts between its facts.
 */
export function splitAlias(context: RuleContext, id: string, name: string): string {
  const { journal } = context;
  const group = journal.all('entity').filter((entity) => entity.id === id || entity.state.sameAs === id);
  const alias = group.find((entity) => entity.id !== id && entity.content?.key === entityKey(name));
  if (!alias) throw new Refusal('NOT_FOUND', 'The entity has no such alias.');

  const leaving = new Set([alias]);
  for (const carrier of leaving)
    for (const entity of group) if (entity.state.cameWith === carrier.id) leaving.add(entity);
  const changes = [...leaving].map((entity) => {
    const cameWith = entity.state.cameWith === alias.id ? null : entity.state.cameWith;
    const state =
      entity === alias ? { sameAs: null, sameAsBecause: null } : { ...entity.state, sameAs: alias.id, cameWith };
    return put({ ...entity, state });
  });
  const cause = journal.emit({ type: 'entity.split', space: alias.space, changes });
  withdrawConflicts(
    context,
    [...leaving],
    group.filter((entity) => !leaving.has(entity)),
    cause,
  );
  return alias.id;
}

/** Two facts that contradicted each other only while these were one thing no longer do. */
function withdrawConflicts(context: RuleContext, left: Entity[], stayed: Entity[], cause: Draft): void {
  const { journal } = context;
  const names = (fact: Memory, entities: Entity[]): boolean => entities.some(({ id }) => entitiesOf(fact).includes(id));
  for (const review of journal.all('review')) {
    if (review.state.kind !== 'CONFLICT' || review.state.state !== 'OPEN') continue;
    const sides = sidesOf(review).map((id) => journal.get('memory', id));
    const only = (own: Entity[], other: Entity[]): boolean =>
      sides.some((fact) => names(fact, own) && !names(fact, other));
    if (!only(left, stayed) || !only(stayed, left)) continue;
    const closed = closeReview(context, review, 'WITHDRAWN', null, cause);
    for (const fact of sides.filter(({ state }) => sidesOf(review).includes(state.conflictsWith ?? ''))) {
      journal.amend(closed, put(revised(fact, { conflictsWith: null })));
    }
  }
}
