import { editMemory } from '../../core/commands/lifecycle/edit.ts';
import { giveFeedback } from '../../core/commands/lifecycle/feedback.ts';
import { archiveMemory, pinMemory, restoreMemory, retainMemory } from '../../core/commands/lifecycle/moves.ts';
import { demoteMemory, promoteMemory, seedCoreFact } from '../../core/commands/lifecycle/promotion.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { captured } from './capture.ts';

export const resolvers: Resolvers = {
  Mutation: {
    editMemory: async (_, { input }, { core, scope, stored }) => {
      const memory = await editMemory(core, scope, input);
      stored.add(memory.id);
      return memory;
    },
    archiveMemory: (_, { input }, { core, scope }) => archiveMemory(core, scope, input),
    restoreMemory: (_, { input }, { core, scope }) => restoreMemory(core, scope, input),
    pinMemory: (_, { input }, { core, scope }) => pinMemory(core, scope, input, true),
    unpinMemory: (_, { input }, { core, scope }) => pinMemory(core, scope, input, false),
    retainMemory: (_, { input }, { core, scope }) => retainMemory(core, scope, input),
    seedCoreFact: async (_, { input }, context) =>
      captured(context, await seedCoreFact(context.core, context.scope, input)),
    promoteMemory: (_, { input }, { core, scope }) => promoteMemory(core, scope, input),
    demoteMemory: (_, { input }, { core, scope }) => demoteMemory(core, scope, input),
    giveFeedback: (_, { input }, { core, scope }) => giveFeedback(core, scope, input),
  },
  Memory: {
    pinned: ({ state }) => state.pinned,
    core: ({ state }) => state.core,
    decayed: ({ state }) => state.decayed,
    retainUntil: ({ state }) => state.retainUntil,
    impact: (memory, _, { loaders }) => loaders.impact.load(memory),
  },
};
