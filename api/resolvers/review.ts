import { decideReview, decideReviews } from '../../core/commands/lifecycle/decide-review.ts';
import { listReviews } from '../../core/queries/reviews.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadOne } from '../loaders.ts';

export const resolvers: Resolvers = {
  Query: { reviews: (_, listing, { core, scope }) => listReviews(core, scope, listing) },
  Mutation: {
    decideReview: (_, { input }, { core, scope }) => decideReview(core, scope, input),
    decideReviews: (_, { input }, { core, scope }) => decideReviews(core, scope, input),
  },
  Review: {
    kind: ({ state }) => state.kind,
    state: ({ state }) => state.state,
    openedAt: ({ state }) => state.openedAt,
    decidedAt: ({ state }) => state.decidedAt,
    decidedBy: ({ state }) => state.decidedBy,
    decidedByName: ({ state, content }, _, { loaders }) =>
      content?.decider ?? (state.decidedBy && loaders.actorName.load(state.decidedBy)),
    reason: ({ content }) => content?.reason ?? '',
    note: ({ content }) => content?.note ?? null,
    memory: ({ state }, _, { loaders }) => loadOne(loaders.memory, state.memory),
    against: ({ state }, _, { loaders }) => (state.against ? loaders.memory.load(state.against) : null),
  },
};
