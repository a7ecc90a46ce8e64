import { query, type Runner } from '../../../cypher/index.ts';
import { type Change, put, remove } from '../../base/events.ts';
import type { Entity, Memory } from '../../base/records.ts';
import { loadEntityGroups } from '../../queries/load/entities.ts';
import type { Journal } from '../journal.ts';

const STILL_NAMED = query<{ ids: string[]; except: string[] }, { id: string }>('entities/still-named');

function entitiesOf({ content }: Memory): string[] {
  const { triples = [], mentions = [] } = content ?? {};
  return [
    ...triples.flatMap((triple) => [triple.subjectEntity, triple.objectEntity]),
    ...mentions.map(({ entity }) => entity),
  ];
}

/**
 * Given memories as they were before a command erased or rewrote them, removes the entities that nothing names any
 * more, and undoes the merges that rested on one of those facts or on a removed name.
 */
export async function dropOrphans(
  tx: Runner,
  journal: Journal,
  before: readonly Memory[],
  apply: (change: Change) => void,
): Promise<void> {
  const named = [...new Set(before.flatMap(entitiesOf))];
  if (named.length === 0) return;
  const changed = new Set(before.map(({ id }) => id));
  await loadEntityGroups(tx, journal, named);
  const orphans = new Set(named);
  for (const { id } of await tx.run(STILL_NAMED, { ids: named, except: [...changed] })) orphans.delete(id);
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
