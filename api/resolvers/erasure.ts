import { forget } from '../../core/commands/erasure/forget.ts';
import { liftHold, placeHold } from '../../core/commands/erasure/holds.ts';
import { getErasure, listErasures, listHolds } from '../../core/queries/erasures.ts';
import { previewForget } from '../../core/queries/preview-forget.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    previewForget: (_, { target, ...page }, { core, scope }) => previewForget(core, scope, target, page),
    erasure: (_, { id }, { core, scope }) => getErasure(core, scope, id),
    erasures: (_, listing, { core, scope }) => listErasures(core, scope, listing),
    holds: (_, listing, { core, scope }) => listHolds(core, scope, listing),
  },
  Mutation: {
    forget: (_, { input }, { core, scope }) => forget(core, scope, input),
    placeHold: (_, { input }, { core, scope }) => placeHold(core, scope, input),
    liftHold: (_, { input }, { core, scope }) => liftHold(core, scope, input.id),
  },
  Erasure: {
    count: ({ state }) => state.count,
    state: ({ state }) => (state.completedAt ? 'COMPLETED' : state.held ? 'HELD' : 'RUNNING'),
    requestedAt: ({ state }) => state.requestedAt,
    completedAt: ({ state }) => state.completedAt,
    reason: ({ content }) => content?.reason ?? '',
    requestedBy: ({ content }) => content?.requestedBy ?? null,
  },
  Hold: {
    space: async ({ space, content }, _, { loaders }) =>
      (content && (await loaders.space.load(space))?.content?.name) ?? null,
    memory: ({ state }, _, { loaders }) => (state.memory ? loaders.memory.load(state.memory) : null),
    reason: ({ content }) => content?.reason ?? '',
    placedAt: ({ state }) => state.placedAt,
    placedBy: ({ state }) => state.placedBy,
    liftedAt: ({ state }) => state.liftedAt,
    liftedBy: ({ state }) => state.liftedBy,
  },
};
