import { usage } from '../../core/queries/usage.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: { usage: (_, period, { core, scope }) => usage(core, scope, period) },
};
