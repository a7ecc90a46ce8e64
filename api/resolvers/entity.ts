import { mergeEntities, splitEntity } from '../../core/commands/merge-entities.ts';
import { getEntity, listEntities, listRelations } from '../../core/queries/entities.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadOne } from '../loaders.ts';

export const resolvers: Resolvers = {
  Query: {
    entity: (_, { id }, { core, scope }) => getEntity(core, scope, id),
    entities: (_, listing, { core, scope }) => listEntities(core, scope, listing),
    relations: (_, listing, { core, scope }) => listRelations(core, scope, listing),
  },
  Mutation: {
    mergeEntities: (_, { input }, { core, scope }) => mergeEntities(core, scope, input),
    splitEntity: (_, { input }, { core, scope }) => splitEntity(core, scope, input),
  },
  Entity: { space: async ({ space }, _, { loaders }) => (await loaders.space.load(space))?.content?.name ?? null },
  Relation: {
    subject: ({ subject }, _, { loaders }) => loadOne(loaders.entity, subject),
    object: ({ object }, _, { loaders }) => loadOne(loaders.entity, object),
    memory: ({ memory }, _, { loaders }) => loadOne(loaders.memory, memory),
  },
};
