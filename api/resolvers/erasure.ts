import { forget, previewForget } from '../../core/erasure/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: { previewForget: (_, { target, ...page }, { core, scope }) => previewForget(core, scope, target, page) },
  Mutation: { forget: (_, { input }, { core, scope }) => forget(core, scope, input) },
  Erasure: { count: ({ state }) => state.count },
};
