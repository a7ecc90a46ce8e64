/** Filtering, sorting and traversal of entities and relations, which `@neo4j/graphql` turns into one Cypher query. */
import { execute, type GraphQLResolveInfo, parse } from 'graphql';
import { exploreWithin } from '../../core/queries/graph/explore.ts';
import type { Context } from '../context.ts';
import { generatedSchema } from './library.ts';
import { type Listing, slotOf, translate } from './translate.ts';

export interface ExploredEntity {
  id: string;
  name: string;
}

export interface ExploredRelation {
  relation: string;
  negated: boolean;
  fact: { id: string };
}

interface Explored {
  GraphEntity: ExploredEntity;
  GraphRelation: ExploredRelation;
}

export async function explore<Type extends keyof Explored>(
  type: Type,
  listing: Listing & { space?: string | null },
  { core, scope }: Context,
  info: GraphQLResolveInfo,
): Promise<Explored[Type][]> {
  const schema = await generatedSchema();
  return exploreWithin(core, scope, listing.space, async (executionContext, spaces) => {
    const { source, variableValues } = translate(type, listing, spaces, info);
    const document = parse(source);
    const { data, errors } = await execute({ schema, document, variableValues, contextValue: { executionContext } });
    if (errors?.[0]) throw errors[0].originalError ?? new Error(errors[0].message);
    return data?.nodes as Explored[Type][];
  });
}

/** Resolves a field that `explore` has fetched along with its parent. */
export function fetched<Value>(parent: object, _: unknown, __: unknown, { path }: GraphQLResolveInfo): Value {
  return (parent as Record<string, Value>)[slotOf(path.key)] as Value;
}
