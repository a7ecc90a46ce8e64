import { exportPassport, importPassport } from '../../core/operations/passport/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { captured } from './capture.ts';

export const resolvers: Resolvers = {
  Query: { passport: (_, request, { core, scope }) => exportPassport(core, scope, request) },
  Mutation: {
    importPassport: async (_, { input }, context) =>
      captured(context, await importPassport(context.core, context.scope, input)),
  },
};
