import { ingest, observe, remember } from '../../core/commands/capture/capture.ts';
import { checkpoint } from '../../core/commands/capture/checkpoint.ts';
import type { Decision } from '../../core/rules/capture/decision.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export function captured({ stored }: Context, decisions: Decision[]): { decisions: Decision[] } {
  for (const { memory, made } of decisions) if (memory && made) stored.add(memory.id);
  return { decisions };
}

export const resolvers: Resolvers = {
  Mutation: {
    observe: async (_, { input }, context) => captured(context, await observe(context.core, context.scope, input)),
    ingest: async (_, { input }, context) => captured(context, await ingest(context.core, context.scope, input)),
    remember: async (_, { input }, context) => captured(context, await remember(context.core, context.scope, input)),
    checkpoint: async (_, { input }, context) =>
      captured(context, await checkpoint(context.core, context.scope, input)),
  },
};
