import { type EventView, followEvents, listEvents, memoriesOf } from '../../core/audit/index.ts';
import { readHead } from '../../core/ledger/index.ts';
import { pageOfList } from '../../core/pages.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadAll } from '../loaders.ts';

export const resolvers: Resolvers = {
  Query: {
    position: async (_, __, { core, scope }) => (await readHead(core.db, scope)).position,
    events: (_, listing, { core, scope }) => listEvents(core, scope, listing),
  },
  Subscription: {
    events: {
      subscribe: (_, listing, { core, scope, signal }) => followEvents(core, scope, listing, signal),
      resolve: (event: EventView) => event,
    },
  },
  Event: {
    policyHash: ({ policy }) => policy,
    cause: ({ cause }, _, { loaders }) => (cause === null ? null : loaders.event.load(cause)),
    memories: (event, page, { loaders }) => pageOfList(page, memoriesOf(event), (ids) => loadAll(loaders.memory, ids)),
  },
};
