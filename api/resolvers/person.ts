import { findPerson } from '../../core/commands/find-person.ts';
import { exportPerson } from '../../core/operations/person/export.ts';
import type { PersonFindingKind, Resolvers } from '../generated/resolvers.ts';
import { enumOf } from './erasure.ts';

export const resolvers: Resolvers = {
  Query: {
    findPerson: (_, { person, ...page }, { core, scope }) => findPerson(core, scope, person, page),
    exportPerson: (_, request, { core, scope }) => exportPerson(core, scope, request),
  },
  PersonFinding: {
    kind: ({ place }) => enumOf<PersonFindingKind>(place.kind),
    certainty: ({ certain }) => (certain ? 'CERTAIN' : 'POSSIBLE'),
    matchedBy: ({ by }) => by,
  },
};
