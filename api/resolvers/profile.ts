import { profile } from '../../core/commands/recall/profile.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    async profile(_, { input }, { core, scope, reads }) {
      const read = await profile(core, scope, input);
      for (const { id } of read.groups.flatMap(({ facts }) => facts)) reads.recalled.add(id);
      return read;
    },
  },
};
