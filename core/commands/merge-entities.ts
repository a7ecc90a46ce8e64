import { Refusal } from '../base/errors.ts';
import { put } from '../base/events.ts';
import { entityKey } from '../base/names.ts';
import { need, type Scope } from '../base/scope.ts';
import { entitiesById, type EntityView } from '../queries/entities.ts';
import { loadEntityGroups } from '../queries/load/entities.ts';
import { loadNamed } from '../queries/load/records.ts';
import { Names } from '../rules/names.ts';
import type { Core } from './core.ts';

async function visibleEntity(core: Core, scope: Scope, id: string): Promise<EntityView> {
  need(scope, 'READ');
  need(scope, 'WRITE');
  const [entity] = await entitiesById(core, scope, [id]);
  if (!entity) throw new Refusal('NOT_FOUND', 'There is no such entity.');
  return entity;
}

export async function mergeEntities(
  core: Core,
  scope: Scope,
  request: { id: string; into: string },
): Promise<EntityView> {
  const [alias, into] = await Promise.all([
    visibleEntity(core, scope, request.id),
    visibleEntity(core, scope, request.into),
  ]);
  await core.ledger.commit(scope, async (tx, context) => {
    await loadEntityGroups(tx, context.journal, [alias.id, into.id]);
    const { space } = await loadNamed(tx, context, 'entity', alias.id);
    if (space !== (await loadNamed(tx, context, 'entity', into.id)).space) {
      throw new Refusal('BAD_USER_INPUT', 'Only entities of one space can be merged.');
    }
    new Names(context.journal, space).merge(alias.id, into.id, null);
  });
  return visibleEntity(core, scope, into.id);
}

export async function splitEntity(
  core: Core,
  scope: Scope,
  request: { id: string; alias: string },
): Promise<EntityView> {
  const { id } = await visibleEntity(core, scope, request.id);
  const key = entityKey(request.alias);
  const split = await core.ledger.commit(scope, async (tx, { journal }) => {
    await loadEntityGroups(tx, journal, [id]);
    const alias = journal.all('entity').find(({ state, content }) => state.sameAs === id && content?.key === key);
    if (!alias) throw new Refusal('NOT_FOUND', 'The entity has no such alias.');
    const changes = [put({ ...alias, state: { sameAs: null, sameAsBecause: null } })];
    journal.emit({ type: 'entity.split', space: alias.space, changes });
    return alias.id;
  });
  return visibleEntity(core, scope, split);
}
