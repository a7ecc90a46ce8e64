import { pageOfList } from '../../core/base/pages.ts';
import { trainReconciler } from '../../core/operations/reconciler/train.ts';
import { countAdvice, listDifferences } from '../../core/queries/reconciler/differences.ts';
import { getReconciler } from '../../core/queries/reconciler/weights.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadAll } from '../loaders.ts';

const USES = { rules: 'RULES', learned: 'LEARNED', shadow: 'SHADOW' } as const;

export const resolvers: Resolvers = {
  Query: {
    reconciler: (_, __, { core, scope }) => getReconciler(core, scope),
    reconcilerDifferences: (_, listing, { core, scope }) => listDifferences(core, scope, listing),
  },
  Mutation: {
    trainReconciler: (_, { input }, { core, scope, signal }) => trainReconciler(core, scope, input, signal),
  },
  Reconciler: {
    use: ({ use }) => USES[use],
    inEffect: ({ inEffect }) => USES[inEffect],
    agreed: ({ weights }, _, { core, scope }) =>
      weights ? countAdvice(core, scope, 'reconciler.agreed', weights.hash) : 0,
    differed: ({ weights }, _, { core, scope }) =>
      weights ? countAdvice(core, scope, 'reconciler.differed', weights.hash) : 0,
  },
  ReconcilerWeights: {
    seed: ({ training }) => training.seed,
    rewards: ({ training }) => training.rewards,
    reviewsRead: ({ training }) => training.reviewsRead,
    reviewsLearned: ({ training }) => training.reviewsLearned,
    comparisons: ({ training }) => training.comparisons,
  },
  ReconcilerDifference: {
    use: ({ use }) => USES[use],
    memory: ({ memory }, _, { loaders }) => loaders.memory.load(memory),
    neighbours: ({ neighbours }, page, { loaders }) =>
      pageOfList(page, neighbours, (ids) => loadAll(loaders.memory, ids)),
  },
};
