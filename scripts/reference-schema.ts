import {
  buildASTSchema,
  concatAST,
  getNamedType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLType,
  isEnumType,
  isInputObjectType,
  isObjectType,
  isScalarType,
  isSpecifiedScalarType,
  isUnionType,
  parse,
  print,
  type Source,
} from 'graphql';
import { linkTo, table } from './markdown.ts';

type Field = GraphQLField<unknown, unknown>;
type Input = GraphQLArgument | GraphQLInputField;

/** The operations and types of each file. A source's name is its file's. */
export function schemaReference(files: Source[]): string[] {
  const schema = buildASTSchema(concatAST(files.map((file) => parse(file))));
  const roots = [schema.getQueryType()!, schema.getMutationType()!, schema.getSubscriptionType()!];
  const operations = roots.flatMap((root) =>
    Object.values(root.getFields()).map((field) => ({ heading: `${root.name} ${field.name}`, field })),
  );
  const types = Object.values(schema.getTypeMap()).filter((type) => !roots.some((root) => root === type));
  const subjects = files.map((file) => ({
    name: file.name,
    operations: operations.filter(({ field }) => field.astNode?.loc?.source === file),
    types: types.filter((type) => type.astNode?.loc?.source === file),
  }));
  return [
    '# The GraphQL schema',
    'Every operation and type, by its file in [`schema/`](../../schema). [The API](../api.md) covers errors and limits.',
    table(
      ['File', 'Operations'],
      subjects.map(({ name, operations }) => [
        linkTo(name),
        operations.map(({ heading, field }) => linkTo(heading, field.name)).join(', '),
      ]),
    ),
    ...subjects.flatMap(({ name, operations, types }) => [
      `## ${name}`,
      ...operations.flatMap(({ heading, field }) => [
        `### ${heading}`,
        about(field),
        inputTable('Argument', field.args),
        `Returns ${typeLink(field.type)}.`,
      ]),
      ...types.flatMap((type) => [`### ${type.name}`, type.description ?? '', ...membersOf(type)]),
    ]),
  ];
}

function membersOf(type: GraphQLNamedType): string[] {
  if (isScalarType(type)) return [];
  if (isUnionType(type)) return [`One of ${type.getTypes().map(typeLink).join(', ')}.`];
  if (isEnumType(type)) {
    const rows = type.getValues().map((value) => [`\`${value.name}\``, about(value)]);
    return [table(['Value', 'Meaning'], rows)];
  }
  if (isInputObjectType(type)) {
    return [type.isOneOf ? 'Give exactly one.' : '', inputTable('Input', Object.values(type.getFields()))];
  }
  const interfaces = isObjectType(type) ? type.getInterfaces() : [];
  return [
    interfaces.length > 0 ? `Implements ${interfaces.map(typeLink).join(', ')}.` : '',
    table(['Field', 'Type', 'Meaning'], Object.values<Field>(type.getFields()).map(fieldRow)),
  ];
}

function fieldRow(field: Field): string[] {
  const signature = field.args.map((arg) => `${arg.name}: ${String(arg.type)}${defaultOf(arg)}`).join(', ');
  const notes = field.args.filter((arg) => arg.description).map((arg) => `\`${arg.name}\`: ${about(arg)}`);
  return [
    `\`${field.name}${signature && `(${signature})`}\``,
    typeLink(field.type),
    [about(field), ...notes].join(' '),
  ];
}

function inputTable(kind: string, inputs: readonly Input[]): string {
  const rows = inputs.map((input) => [`\`${input.name}${defaultOf(input)}\``, typeLink(input.type), about(input)]);
  return table([kind, 'Type', 'Meaning'], rows);
}

const defaultOf = ({ astNode }: Input): string => (astNode?.defaultValue ? ` = ${print(astNode.defaultValue)}` : '');

function about({ description, deprecationReason }: Pick<Field, 'description' | 'deprecationReason'>): string {
  return [description, deprecationReason && `Deprecated: ${deprecationReason}`].filter(Boolean).join(' ');
}

function typeLink(type: GraphQLType): string {
  const [named, text] = [getNamedType(type), `\`${String(type)}\``];
  return isSpecifiedScalarType(named) ? text : linkTo(named.name, text);
}
