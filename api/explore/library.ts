import { readFile } from 'node:fs/promises';
import type { GraphQLSchema } from 'graphql';

let generated: Promise<GraphQLSchema> | undefined;

/** Made on first use: the library is slow to load, and many servers are never asked to explore. */
export function generatedSchema(): Promise<GraphQLSchema> {
  return (generated ??= generate());
}

async function generate(): Promise<GraphQLSchema> {
  const { Neo4jGraphQL } = await import('@neo4j/graphql');
  return new Neo4jGraphQL({
    typeDefs: await readFile(new URL('./model.graphql', import.meta.url), 'utf8'),
    features: {
      filters: { String: { CASE_INSENSITIVE: true } },
      excludeDeprecatedFields: {
        mutationOperations: true,
        aggregationFilters: true,
        aggregationFiltersOutsideConnection: true,
        relationshipFilters: true,
        attributeFilters: true,
      },
    },
  }).getSchema();
}
