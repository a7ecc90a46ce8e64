import { query } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import { need, type Scope } from '../base/scope.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { entitiesById, type EntityView } from '../queries/entities.ts';
import { loadEntityGroups } from '../queries/load/entities.ts';
import { load } from '../queries/load/records.ts';
import { sidesOf } from '../rules/lifecycle/review-steps.ts';
import { Names } from '../rules/names.ts';
import { splitAlias } from '../rules/split-entity.ts';
import type { Core } from './core.ts';
import { execute } from './execute.ts';

const OPEN_CONFLICTS = query<{ tenant: string; space: string }, NodeRow>('entities/open-conflicts');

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
  await execute(core, scope, {
    load: (tx, { journal }) => loadEntityGroups(tx, journal, [alias.id, into.id]),
    decide(context) {
      const { space } = context.journal.named('entity', alias.id);
      if (space !== context.journal.named('entity', into.id).space) {
        throw new Refusal('BAD_USER_INPUT', 'Only entities of one space can be merged.');
      }
      new Names(context, space).merge(alias.id, into.id, null);
    },
  });
  return visibleEntity(core, scope, into.id);
}

export async function splitEntity(
  core: Core,
  scope: Scope,
  request: { id: string; alias: string },
): Promise<EntityView> {
  const { id } = await visibleEntity(core, scope, request.id);
  const split = await execute(core, scope, {
    async load(tx, context) {
      const { journal } = context;
      await loadEntityGroups(tx, journal, [id]);
      journal.know(
        recordsIn(
          'review',
          await tx.run(OPEN_CONFLICTS, { tenant: scope.tenant, space: journal.named('entity', id).space }),
        ),
      );
      await load(tx, context, 'memory', journal.all('review').flatMap(sidesOf));
    },
    decide: (context) => splitAlias(context, id, request.alias),
  });
  return visibleEntity(core, scope, split);
}
