/** A DateTime is parsed with its offset. It reaches a resolver in UTC, except where the offset tells whose day it is. */
import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLFieldResolver,
  type GraphQLInputType,
  type GraphQLSchema,
  isInputObjectType,
  isObjectType,
} from 'graphql';

/** The `at` of these is when something was said, by its speaker's clock. */
const SPOKEN = new Set(['MessageInput', 'DocumentInput', 'RememberInput']);

type Field = { name: string; type: GraphQLInputType };
type Resolver = GraphQLFieldResolver<unknown, unknown>;

function inUtc(value: unknown, type: GraphQLInputType): unknown {
  const named = getNamedType(type);
  if (value == null || !(named.name === 'DateTime' || isInputObjectType(named))) return value;
  if (Array.isArray(value)) return value.map((item) => inUtc(item, named));
  if (!isInputObjectType(named)) return new Date(value as string).toISOString();
  const fields = Object.values(named.getFields()).filter(({ name }) => name !== 'at' || !SPOKEN.has(named.name));
  return withFieldsInUtc(value, fields);
}

function withFieldsInUtc(given: object, fields: readonly Field[]): Record<string, unknown> {
  const values: Record<string, unknown> = { ...given };
  for (const { name, type } of fields) if (name in values) values[name] = inUtc(values[name], type);
  return values;
}

/** Changes the schema in place. */
export function resolveInUtc(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of type.name.startsWith('__') ? [] : Object.values(type.getFields())) {
      const timed = field.args.filter(
        ({ type }) => getNamedType(type).name === 'DateTime' || isInputObjectType(getNamedType(type)),
      );
      if (timed.length === 0) continue;
      const wrapped =
        (resolve: Resolver): Resolver =>
        (source, args: object, context, info) =>
          resolve(source, withFieldsInUtc(args, timed), context, info);
      field.resolve = wrapped(field.resolve ?? defaultFieldResolver);
      field.subscribe &&= wrapped(field.subscribe);
    }
  }
  return schema;
}
