import { createKey, createTenant, listKeys, listSpaces, revokeKey } from '../../core/access/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    viewer: (_, __, { scope }) => scope,
    spaces: (_, page, { core, scope }) => listSpaces(core, scope, page),
    keys: (_, page, { core, scope }) => listKeys(core, scope, page),
  },
  Mutation: {
    createTenant: (_, { input }, context) => {
      context.needOperator();
      return createTenant(context.core, input.name);
    },
    createKey: (_, { input }, { core, scope }) => createKey(core, scope, input),
    revokeKey: (_, { input }, { core, scope }) => revokeKey(core, scope, input.id),
  },
  Viewer: {
    permissions: ({ permissions }) => [...permissions],
    spaces: ({ spaces }) => spaces?.map(({ name }) => name) ?? null,
  },
  Space: {
    name: ({ content }) => content?.name ?? '',
    createdAt: ({ state }) => state.createdAt,
  },
  Key: {
    name: ({ content }) => content?.name ?? '',
    spaces: ({ content }) => content?.spaceNames ?? null,
    permissions: ({ state }) => state.permissions,
    createdAt: ({ state }) => state.createdAt,
    expiresAt: ({ state }) => state.expiresAt,
    revokedAt: ({ state }) => state.revokedAt,
  },
};
