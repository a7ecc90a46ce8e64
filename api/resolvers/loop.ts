import { lessons, listLoopRuns, LOOPS, reportGateRun } from '../../core/loops/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    loops: () => LOOPS,
    loopRuns: (_, listing, { core, scope }) => listLoopRuns(core, scope, listing),
    async lessons(_, __, context) {
      const found = await lessons(context.core, context.scope);
      for (const { memory, against = memory } of found.cases)
        [memory, against].forEach((read) => context.noteRead(read));
      return found;
    },
  },
  Mutation: { reportGateRun: (_, { input }, { core, scope }) => reportGateRun(core, scope, input) },
};
