// A GraphQL Code Generator plugin: the Python package's types and methods, from the SDK's operations.
// ariadne-codegen would put a Python set-up behind every `npm run codegen`, make the sync and the async client from two
// sets of types, and refuse the enum values that a later server may add.
import * as graphql from 'graphql';

const SCALARS = { ID: 'str', String: 'str', Int: 'int', Float: 'float', Boolean: 'bool', Position: 'int', JSON: 'Any' };
const RESERVED =
  /^(and|as|async|class|else|except|for|from|global|if|import|in|is|not|or|pass|return|self|with|copy|json|schema)$/;

const snake = (name) =>
  name
    .replace(/(?<=.)[A-Z]/g, '_$&')
    .toLowerCase()
    .replace(RESERVED, '$&_');
const pascal = (name) => name[0].toUpperCase() + name.slice(1);
const indent = (lines) => lines.map((line) => line && `    ${line}`);
const docstring = (text) => (text ? [`""${JSON.stringify(`${text.replace(/\s+/g, ' ')}`.replace(/"$/, '" '))}""`] : []);
const isOptional = ({ type, defaultValue }) => !graphql.isNonNullType(type) || defaultValue !== undefined;

/** `config.inputs` replaces the Python type of an input's field, as in `ObserveInput.messages`. */
export function plugin(schema, files, config) {
  const document = graphql.concatAST(files.map((file) => file.document));
  const texts = graphql.separateOperations(document);
  const fragments = new Map(document.definitions.flatMap((node) => (node.operation ? [] : [[node.name.value, node]])));
  /** By name, each after those that it needs. */
  const definitions = new Map();
  const jsonFields = new Set();

  function wrapped(type, list, named) {
    const bare = graphql.getNullableType(type);
    const inner = graphql.isListType(bare) ? `${list}[${wrapped(bare.ofType, list, named)}]` : named(bare);
    return bare === type && inner !== 'Any' ? `${inner} | None` : inner;
  }

  function enumType(type) {
    definitions.set(type.name, [
      `${type.name} = Literal[${type
        .getValues()
        .map(({ name }) => `"${name}"`)
        .join(', ')}]`,
    ]);
    return type.name;
  }

  function inputType(field, owner) {
    if (graphql.getNamedType(field.type).name === 'JSON') jsonFields.add(snake(field.name));
    const named = (type) => {
      if (graphql.isEnumType(type)) return enumType(type);
      if (graphql.isScalarType(type))
        return type.name === 'DateTime' ? 'datetime | str' : (SCALARS[type.name] ?? 'Any');
      if (definitions.has(type.name)) return type.name;
      definitions.set(type.name, []);
      const fields = Object.values(type.getFields()).flatMap((one) => [
        `${snake(one.name)}: ${isOptional(one) ? `NotRequired[${inputType(one, type)}]` : inputType(one, type)}`,
        ...docstring(one.description),
      ]);
      definitions.set(type.name, [`class ${type.name}(TypedDict):`, ...indent(fields)]);
      return type.name;
    };
    // Not `Sequence`, which a lone string would pass for.
    const own = wrapped(field.type, 'list', named);
    return config.inputs?.[`${owner?.name}.${field.name}`] ?? own;
  }

  /** The selected fields by their names in the answer. One under a narrower type's fragment may be absent. */
  function collect(type, selections, fields = new Map(), absent = false) {
    for (const node of selections) {
      if (node.kind === 'Field') {
        const key = (node.alias ?? node.name).value;
        const field = type.getFields?.()[node.name.value];
        const inner = [...(fields.get(key)?.inner ?? []), ...(node.selectionSet?.selections ?? [])];
        if (field) fields.set(key, { field, inner, absent });
      } else {
        const { typeCondition, selectionSet } = fragments.get(node.name?.value) ?? node;
        const on = typeCondition ? schema.getType(typeCondition.name.value) : type;
        collect(on, selectionSet.selections, fields, absent || on !== type);
      }
    }
    return fields;
  }

  /** A class is named for its one fragment, or else for where it is selected, so that a new operation renames none. */
  function outputType(type, selections, owner, part = type.name) {
    if (graphql.isEnumType(type)) return `SkipValidation[${enumType(type)}]`;
    if (graphql.isScalarType(type)) return type.name === 'DateTime' ? 'datetime' : (SCALARS[type.name] ?? 'Any');
    const fragment = selections.length === 1 && selections[0].kind === 'FragmentSpread' && selections[0].name.value;
    const name = fragment || (part.startsWith(owner) ? part : owner + part);
    const fields = [...collect(type, selections)].flatMap(([key, { field, inner, absent }]) => {
      const declared = absent ? graphql.getNullableType(field.type) : field.type;
      const text = wrapped(declared, 'list', (named) => outputType(named, inner, name, name + pascal(key)));
      return [`${snake(key)}: ${text}${absent ? ' = None' : ''}`, ...docstring(field.description)];
    });
    definitions.set(name, [`class ${name}(Model):`, ...indent([...docstring(type.description), ...fields])]);
    return name;
  }

  /** The `nodes` of a connection, which may stand alone under another field. */
  function nodesIn(field, selections) {
    const type = graphql.getNamedType(field.type);
    const fields = collect(type, selections);
    if (type.name.endsWith('Connection')) return fields.has('pageInfo') && fields.get('nodes');
    const [only, ...others] = fields.values();
    return only && others.length === 0 && nodesIn(only.field, only.inner);
  }

  /** A lone `$input` is spread into the method's parameters, and a connection is walked to its end. */
  function describe({ name: { value: name }, operation, variableDefinitions, selectionSet }) {
    const [[key, { field, inner }]] = collect(schema.getRootType(operation), selectionSet.selections);
    const variables = variableDefinitions.map(({ variable, type, defaultValue }) => ({
      name: variable.name.value,
      type: graphql.typeFromAST(schema, type),
      defaultValue,
    }));
    const input = variables.length === 1 && variables[0].name === 'input' && graphql.getNamedType(variables[0].type);
    const nodes = nodesIn(field, inner);
    const given = input ? Object.values(input.getFields()) : variables.filter((one) => !nodes || one.name !== 'after');

    const parameter = (one) => `${snake(one.name)}: ${inputType(one, input || undefined)}`;
    const optional = given.filter(isOptional).map((one) => `${parameter(one).replace(/ \| None$/, '')} | None = None`);
    const required = given.filter((one) => !isOptional(one)).map(parameter);
    // The schema comes here sorted by name, so two required fields have no order to go by.
    const positional = required.length === 1 ? required : [];
    const named = [...required.slice(positional.length), ...optional];
    const values = `{${given.map((one) => `"${snake(one.name)}": ${snake(one.name)}`).join(', ')}}`;
    return {
      name: snake(name),
      constant: `_${snake(name).toUpperCase()}`,
      parameters: ['self', ...positional, ...(named.length > 0 ? ['*', ...named] : [])],
      variables: input ? `{"input": ${values}}` : values,
      result: nodes
        ? outputType(graphql.getNamedType(nodes.field.type), nodes.inner, name)
        : wrapped(field.type, 'list', (type) => outputType(type, inner, name)),
      paged: Boolean(nodes),
      about: docstring(field.description),
      key,
      text: graphql.stripIgnoredCharacters(graphql.print(texts[name])),
    };
  }

  const operations = document.definitions
    .filter((node) => ['query', 'mutation'].includes(node.operation) && node.selectionSet.selections.length === 1)
    .map(describe);

  function methods(flavour) {
    const [async, wait] = flavour ? ['async ', 'await '] : ['', ''];
    return operations.flatMap(({ name, constant, parameters, variables, result, paged, about }) => [
      '',
      `${paged ? '' : async}def ${name}(`,
      ...indent(parameters.map((one) => `${one},`)),
      `) -> ${paged ? `${flavour}Iterator[${result}]` : result}:`,
      ...indent([...about, `return ${paged ? 'self._pages' : `${wait}self._call`}(${constant}, ${variables})`]),
    ]);
  }

  const blocks = [
    [
      '"""Written by `npm run codegen` from the schema and the SDK\'s operations. Do not edit."""',
      '',
      'from __future__ import annotations',
      '',
      'from collections.abc import AsyncIterator, Iterator, Sequence',
      'from datetime import datetime',
      'from typing import Any, Literal',
      '',
      'from pydantic import SkipValidation',
      'from typing_extensions import NotRequired, TypedDict',
      '',
      'from ._operation import AsyncCaller, Caller, Model, Operation',
      '',
      `JSON_FIELDS = frozenset(${JSON.stringify([...jsonFields].sort())})`,
    ],
    ...definitions.values(),
    operations.map(
      ({ constant, result, key, text }) =>
        `${constant} = Operation[${result}]("${key}", ${result}, ${JSON.stringify(text)})`,
    ),
    ...['', 'Async'].map((flavour) => [
      `class ${flavour}Operations(${flavour}Caller):`,
      ...indent(methods(flavour).slice(1)),
    ]),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n\n')}\n`;
}
