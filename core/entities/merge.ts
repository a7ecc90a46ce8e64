import { need, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { loadNamed, put } from '../ledger/index.ts';
import { entityKey } from '../text/names.ts';
import { entitiesById, type EntityView } from './read.ts';
import { loadEntityGroups, Names } from './resolve.ts';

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
  await core.ledger.commit(scope, async (tx, moment) => {
    await loadEntityGroups(tx, moment.journal, [alias.id, into.id]);
    const { space } = await loadNamed(tx, moment, 'entity', alias.id);
    if (space !== (await loadNamed(tx, moment, 'entity', into.id)).space) {
      throw new Refusal('BAD_USER_INPUT', 'Only entities of one space can be merged.');
    }
    new Names(moment.journal, space).merge(alias.id, into.id, null);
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
