import { type Change, put, remove } from '../../base/events.ts';
import type { Entity, Memory } from '../../base/records.ts';
import { Records } from '../records.ts';

export function entitiesOf({ content }: Memory): string[] {
  const { triples = [], mentions = [] } = content ?? {};
  return [
    ...triples.flatMap((triple) => [triple.subjectEntity, triple.objectEntity]),
    ...mentions.map(({ entity }) => entity),
  ];
}

/**
 * Given memories as they were before a command erased or rewrote them, removes the entities that nothing names any
 * more, and undoes the merges that rested on one of those facts or on a removed name.
 * `loadNaming` brings what it needs.
 */
export function dropOrphans(journal: Records, before: readonly Memory[], apply: (change: Change) => void): void {
  const named = [...new Set(before.flatMap(entitiesOf))];
  if (named.length === 0) return;
  const changed = new Set(before.map(({ id }) => id));
  const orphans = new Set(named);
  for (const id of journal.all('memory').flatMap(entitiesOf)) orphans.delete(id);

  const heirs = new Map<string, string>();
  const merged = (entity: Entity, sameAs: string | null): Change =>
    put({ ...entity, state: { sameAs, sameAsBecause: sameAs && entity.state.sameAsBecause } });
  for (const entity of journal.all('entity')) {
    const { sameAs, sameAsBecause } = entity.state;
    if (orphans.has(entity.id)) apply(remove(entity));
    else if (sameAsBecause && changed.has(sameAsBecause)) apply(merged(entity, null));
    else if (sameAs && orphans.has(sameAs)) {
      apply(merged(entity, heirs.get(sameAs) ?? null));
      if (!heirs.has(sameAs)) heirs.set(sameAs, entity.id);
    }
  }
}
