import { NO_RECALL, recall } from '../../core/commands/recall/recall.ts';
import { isUnavailable } from '../../core/queries/store.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    recall: (_, { input }, context, { operation }) => {
      const { identity } = context;
      const paths = /\bpath\b/.test(operation.loc?.source.body ?? 'path');
      return identity.type === 'unknown' && isUnavailable(identity.error)
        ? NO_RECALL
        : recall(context.core, context.scope, { ...input, paths });
    },
  },
  RecallItem: {
    path: async ({ path }, _, { loaders }) => {
      const steps = await Promise.all(
        path.map(async (id) => (await loaders.memory.load(id)) ?? loaders.entity.load(id)),
      );
      return steps.filter((step) => step !== null);
    },
  },
  PathStep: { __resolveType: (step) => ('state' in step ? 'Memory' : 'Entity') },
};
