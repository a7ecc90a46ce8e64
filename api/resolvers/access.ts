import { whereAllowed } from '../../core/base/scope.ts';
import { createKey, revokeKey, rotateKey } from '../../core/commands/access/keys.ts';
import { actorOf } from '../../core/commands/access/oidc.ts';
import { createToken } from '../../core/commands/access/tokens.ts';
import { placeTenant } from '../../core/operations/placement/index.ts';
import { setTimeZone } from '../../core/commands/set-time-zone.ts';
import { listKeys } from '../../core/queries/keys.ts';
import { listSpaces } from '../../core/queries/spaces.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    viewer: (_, __, { scope }) => scope,
    spaces: (_, page, { core, scope }) => listSpaces(core, scope, page),
    keys: (_, page, { core, scope }) => listKeys(core, scope, page),
    actorOf: (_, { subject }, { core, scope }) => actorOf(core, scope, subject),
  },
  Mutation: {
    createTenant: (_, { input }, context) => {
      context.needOperator();
      return placeTenant(context.servers, input.name, input.server);
    },
    setTimeZone: (_, { input }, { core, scope }) => setTimeZone(core, scope, input),
    createKey: (_, { input }, { core, scope }) => createKey(core, scope, input),
    revokeKey: (_, { input }, { core, scope }) => revokeKey(core, scope, input.id),
    rotateKey: (_, { input }, { core, scope }) => rotateKey(core, scope, input),
    createToken: (_, { input }, { core, scope }) => createToken(core, scope, input),
  },
  Viewer: {
    permissions: (scope) => [...whereAllowed(scope, []).permissions],
    spaces: (scope) => whereAllowed(scope, []).spaces?.map(({ name }) => name) ?? null,
    rights: ({ rights, spaces, permissions }) =>
      (rights ?? spaces?.map((space) => ({ space, permissions })))?.map((each) => ({
        space: each.space.name,
        permissions: [...each.permissions],
      })) ?? null,
  },
  Space: {
    timeZone: ({ content }) => content?.timeZone ?? null,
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
