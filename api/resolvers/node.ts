import { Refusal } from '../../core/base/errors.ts';
import { can, type Scope } from '../../core/base/scope.ts';
import type { Permission } from '../../core/base/vocabulary.ts';
import { getEntity } from '../../core/queries/entities.ts';
import { getErasure } from '../../core/queries/erasures.ts';
import { getMemory } from '../../core/queries/memories/list.ts';
import type { Resolvers } from '../generated/resolvers.ts';

const TYPES = { memory: 'Memory', review: 'Review', erasure: 'Erasure', hold: 'Hold', key: 'Key' } as const;

const canAny = (scope: Scope, ...anyOf: Permission[]): boolean => anyOf.some((one) => can(scope, one));

/** The id may be of another type, for which the credential has the permission. */
function unlessForbidden(error: unknown): null {
  if (error instanceof Refusal && error.code === 'FORBIDDEN') return null;
  throw error;
}

export const resolvers: Resolvers = {
  Query: {
    async node(_, { id }, { core, scope, loaders }) {
      const found = await Promise.all([
        getMemory(core, scope, id).catch(unlessForbidden),
        getEntity(core, scope, id).catch(unlessForbidden),
        getErasure(core, scope, id).catch(unlessForbidden),
        canAny(scope, 'REVIEW') ? loaders.review.load(id) : null,
        canAny(scope, 'ADMIN', 'AUDIT') ? loaders.hold.load(id) : null,
        canAny(scope, 'ADMIN') ? loaders.key.load(id) : null,
      ]);
      return found.find((node) => node !== null) ?? null;
    },
  },
  Node: { __resolveType: (node) => ('kind' in node ? TYPES[node.kind] : 'Entity') },
};
