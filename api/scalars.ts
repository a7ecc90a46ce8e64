import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import { z } from 'zod';

function scalar<Value>(name: string, parser: z.ZodType<Value>, expected: string): GraphQLScalarType<Value, Value> {
  const parseValue = (value: unknown): Value => {
    const parsed = parser.safeParse(value);
    if (!parsed.success)
      throw new GraphQLError(`A ${name} is ${expected}.`, { extensions: { code: 'BAD_USER_INPUT' } });
    return parsed.data;
  };
  return new GraphQLScalarType({ name, parseValue, parseLiteral: (node) => parseValue(valueFromASTUntyped(node)) });
}

/** A time without an offset could be any of a day's worth of moments, so it is refused; a date alone is midnight UTC. */
const withOffset = z
  .string()
  .transform((text) => text.toUpperCase().replace(' ', 'T'))
  .pipe(z.union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 }), z.iso.date()]))
  .pipe(z.string().refine((text) => new Date(text).toISOString().length === 24));

export const instant = withOffset.transform((text) => new Date(text).toISOString());

export const scalars = {
  DateTime: scalar('DateTime', withOffset, 'a date and time with its offset, such as "2026-03-01T09:30:00Z"'),
  Position: scalar('Position', z.int().min(0), 'a whole number from 0'),
  JSON: GraphQLJSON,
};
