import { runCypher } from '../../core/operations/graph/cypher.ts';
import { pastRecall } from '../../core/queries/audit/seen.ts';
import { cookbook } from '../../core/queries/graph/cookbook.ts';
import { findPaths } from '../../core/queries/graph/paths.ts';
import { influenceOf, provenanceOf } from '../../core/queries/graph/provenance.ts';
import { explore, fetched } from '../explore/index.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadOne } from '../loaders.ts';

export const resolvers: Resolvers = {
  Query: {
    graphEntities: (_, listing, context, info) => explore('GraphEntity', listing, context, info),
    graphRelations: (_, listing, context, info) => explore('GraphRelation', listing, context, info),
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
  GraphEntity: {
    name: ({ id, name }, _, { reads }) => (reads.entities.add(id), name),
    entity: ({ id }, _, { loaders }) => loadOne(loaders.entity, id),
    sameAs: fetched,
    subjectOf: fetched,
    objectOf: fetched,
  },
  GraphRelation: {
    subject: fetched,
    object: fetched,
    relation: ({ fact, relation }, _, { reads }) => (reads.memories.add(fact.id), relation),
    memory: ({ fact }, _, { loaders }) => loadOne(loaders.memory, fact.id),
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
