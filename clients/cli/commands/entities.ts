import type { Command } from 'commander';
import {
  EntityListDocument,
  type EntityListQuery,
  MergeEntitiesDocument,
  SplitEntityDocument,
} from '../../generated/operations.ts';
import { action, spaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

type Named = EntityListQuery['entities']['nodes'][number];

export function define(command: Command): void {
  const list = command
    .command('list', { isDefault: true })
    .description("list a space's entities")
    .addOption(spaceOption())
    .option('--contains <text>', 'only those with this in a name');
  action<{ contains?: string }>(list.addOption(limitOption()).addOption(allOption()), async (frame) => {
    const variables = { space: await frame.space(), contains: frame.options.contains };
    return listed(
      frame,
      frame.client.paginate(EntityListDocument, variables, (page) => page.entities),
      entityTable,
    );
  });

  const merge = command
    .command('merge')
    .description('make one entity another name for a second')
    .argument('<id>', 'the one that becomes an alias')
    .argument('<into>', 'the one that keeps its name');
  action(merge, async ({ args: [id = '', into = ''], client, print }) =>
    print((await client.request(MergeEntitiesDocument, { input: { id, into } })).mergeEntities, (entity) =>
      entityTable([entity]),
    ),
  );

  const split = command
    .command('split')
    .description('make an alias an entity of its own again')
    .argument('<id>', "the entity's id")
    .argument('<alias>', 'one of its aliases');
  action(split, async ({ args: [id = '', alias = ''], client, print }) =>
    print((await client.request(SplitEntityDocument, { input: { id, alias } })).splitEntity, (entity) =>
      entityTable([entity]),
    ),
  );
}

function entityTable(entities: Named[]): string {
  const rows = entities.map(({ id, name, aliases }) => [
    id,
    aliases.length > 0 ? `${name} (also ${aliases.join(', ')})` : name,
  ]);
  return rows.length > 0 ? table(['id', 'name'], rows) : 'No entities.';
}
