import { assignPlan, readPlan } from '../../core/commands/plans/assign.ts';
import { reachTenant } from '../../core/commands/plans/tenant.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    plan: (_, __, { core, scope }) => readPlan(core, scope),
    planOf: async (_, { tenant }, context) => {
      context.needOperator();
      return readPlan(...(await reachTenant(context.servers, tenant, 'operator')));
    },
  },
  Mutation: {
    setPlan: async (_, { input: { tenant, plan } }, context) => {
      context.needOperator();
      return assignPlan(...(await reachTenant(context.servers, tenant, 'operator')), plan ?? null);
    },
  },
};
