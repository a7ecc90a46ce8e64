/** Asks for every field that the schema's queries and subscriptions lead to, so that a field added later is asked too. */
import {
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isAbstractType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';

type Field = GraphQLField<unknown, unknown>;

const SIZES = ['first', 'limit'];

/** A type is opened once, where it is nearest. Wherever else it is met, only its own values are asked for. */
function selectAll(schema: GraphQLSchema, root: GraphQLNamedType): string {
  const casesOf = (type: GraphQLNamedType): readonly GraphQLNamedType[] =>
    isAbstractType(type) ? schema.getPossibleTypes(type) : [];
  const fieldsOf = (type: GraphQLNamedType): Field[] => (isObjectType(type) ? Object.values(type.getFields()) : []);
  const openedBy = new Map<GraphQLNamedType, Field | GraphQLNamedType | null>([[root, null]]);
  for (const type of openedBy.keys()) {
    for (const one of casesOf(type)) if (!openedBy.has(one)) openedBy.set(one, type);
    for (const field of fieldsOf(type).toSorted((a, b) => Number(a.name === 'edges') - Number(b.name === 'edges'))) {
      if (field.args.some(isRequiredArgument))
        throw new Error(`The walk has no arguments for ${type.name}.${field.name}`);
      if (!openedBy.has(getNamedType(field.type))) openedBy.set(getNamedType(field.type), field);
    }
  }
  function select(type: GraphQLNamedType, open: boolean): string {
    if (isLeafType(type)) return '';
    const fields = fieldsOf(type).map((field) => {
      const inner = getNamedType(field.type);
      if (!open && !isLeafType(inner)) return '';
      const size = field.args.find(({ name }) => SIZES.includes(name));
      // The kinds of `Node` have fields of one name that differ.
      const alias = root.name === 'Node' && casesOf(root).includes(type) && open ? `${type.name}_${field.name}: ` : '';
      return `${alias}${field.name}${size ? `(${size.name}: 2)` : ''} ${select(inner, openedBy.get(inner) === field)}`;
    });
    const cases = casesOf(type).map((one) => `... on ${one.name} ${select(one, open && openedBy.get(one) === type)}`);
    return `{ __typename ${[...fields, ...cases].join(' ')} }`;
  }
  return select(root, true);
}

/** The operation that asks a root field for everything, with `args` as its variables. */
export function askAll(schema: GraphQLSchema, operation: 'query' | 'subscription', field: Field, args: object): string {
  const lacking = field.args.find((arg) => isRequiredArgument(arg) && !(arg.name in args));
  if (lacking) throw new Error(`The walk has no \`${lacking.name}\` for ${field.name}`);
  const given = field.args.filter(({ name }) => name in args);
  const list = (each: (arg: (typeof given)[number]) => string): string =>
    given.length > 0 ? `(${given.map(each).join()})` : '';
  return `${operation} ${list(({ name, type }) => `$${name}: ${String(type)}`)} {
    ${field.name} ${list(({ name }) => `${name}: $${name}`)} ${selectAll(schema, getNamedType(field.type))} }`;
}
