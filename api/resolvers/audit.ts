import { can } from '../../core/base/scope.ts';
import { pastRecall, readersOf, shownBy } from '../../core/queries/audit/seen.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: { pastRecall: (_, { id }, { core, scope }) => pastRecall(core, scope, id) },
  PastRecall: {
    actorName: ({ actor }, _, { loaders }) => loaders.actorName.load(actor),
    shown: (recall, _, { core, scope }) => shownBy(core, scope, recall),
  },
  Memory: {
    seenBy: ({ id }, page, { core, scope }) => (can(scope, 'AUDIT') ? readersOf(core, scope, id, page) : null),
  },
  Reader: { actorName: ({ actor }, _, { loaders }) => loaders.actorName.load(actor) },

  // For the audit of reads: content that is not a field of a memory, and memories that a recall has recorded already.
  Entity: {
    name: ({ id, name }, _, { reads }) => (reads.entities.add(id), name),
    aliases: ({ id, aliases }, _, { reads }) => (reads.entities.add(id), aliases),
  },
  Relation: { relation: ({ memory, relation }, _, { reads }) => (reads.memories.add(memory), relation) },
  Recall: {
    items: ({ items }, _, { reads }) => {
      for (const { memory } of items) reads.recalled.add(memory.id);
      return items;
    },
  },
};
