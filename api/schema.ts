import { readdirSync, readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { pageBackward } from './backward.ts';
import type { Resolvers } from './generated/resolvers.ts';
import { resolveInUtc } from './instants.ts';
import { enforceQuotas } from './quota.ts';
import { scalars } from './scalars.ts';

const SDL = new URL('../schema/', import.meta.url);
const RESOLVERS = new URL('./resolvers/', import.meta.url);

let schema: Promise<GraphQLSchema> | undefined;

/** Made once for a process, since all that differs between servers is in a request's context. */
export function loadSchema(): Promise<GraphQLSchema> {
  return (schema ??= createSchema());
}

/** Joins every file of `schema/` with the `resolvers` that each file of `api/resolvers/` exports. */
export async function createSchema(): Promise<GraphQLSchema> {
  const typeDefs = readdirSync(SDL)
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => readFileSync(new URL(file, SDL), 'utf8'));
  const resolvers: Resolvers[] = [scalars];
  for (const file of readdirSync(RESOLVERS).filter((name) => /^[\w-]+\.[jt]s$/.test(name))) {
    resolvers.push(((await import(new URL(file, RESOLVERS).href)) as { resolvers: Resolvers }).resolvers);
  }
  return pageBackward(resolveInUtc(enforceQuotas(makeExecutableSchema({ typeDefs, resolvers }))));
}
