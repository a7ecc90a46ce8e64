import { pastRecall } from '../../core/audit/index.ts';
import { cookbook, findPaths, influenceOf, provenanceOf, runCypher } from '../../core/graph/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadOne } from '../loaders.ts';

export const resolvers: Resolvers = {
  Query: {
    paths: (_, request, { core, scope }) => findPaths(core, scope, request),
    provenance: (_, request, { core, scope }) => provenanceOf(core, scope, request),
    influence: (_, request, { core, scope }) => influenceOf(core, scope, request),
    cypher: (_, { input }, context) => {
      context.needOperator();
      return runCypher(context.core, input);
    },
    cypherExamples: (_, __, context) => {
      context.needOperator();
      return cookbook();
    },
  },
  EntityPath: {
    entities: ({ entities }, _, { loaders }) => Promise.all(entities.map((id) => loadOne(loaders.entity, id))),
  },
  ProvenanceNode: {
    memory: ({ id, kind }, _, { loaders }) => (kind === 'MEMORY' ? loaders.memory.load(id) : null),
    entity: ({ id, kind }, _, { loaders }) => (kind === 'ENTITY' ? loaders.entity.load(id) : null),
    review: ({ id, kind }, _, { loaders }) => (kind === 'REVIEW' ? loaders.review.load(id) : null),
    recall: ({ id, kind }, _, { core, scope }) => (kind === 'RECALL' ? pastRecall(core, scope, id) : null),
  },
};
