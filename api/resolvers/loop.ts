import { LOOPS } from '../../core/operations/loops/definitions.ts';
import { reportGateRun } from '../../core/operations/loops/gate.ts';
import { lessons } from '../../core/operations/loops/lessons.ts';
import { listLoopRuns } from '../../core/operations/loops/runs.ts';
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
