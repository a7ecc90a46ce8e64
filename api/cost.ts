/** What an operation could cost at most: one for each value in its answer, and more for each query behind it. */
import {
  type DocumentNode,
  type FieldNode,
  getArgumentValues,
  getNamedType,
  getNullableType,
  getVariableValues,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  TypeInfo,
} from 'graphql';
import { Refusal } from '../core/base/errors.ts';
import { LIMITS } from '../core/base/limits.ts';
import { fragmentsOf } from './document.ts';

const ROOT_FIELD = 2_000;
const CONNECTION = 100;
const WEIGHTS: Record<string, number> = { verifyLedger: 300_000, simulatePolicy: 300_000, findPerson: 300_000 };

/** How long a list that takes no size is reckoned to be. */
const LIST = 5;
const LISTS: Record<string, number> = { decisions: 100, shown: 100, facts: 20, types: 200 };

/** The lists whose length the field above them sets. */
const SIZED = new Set(['nodes', 'edges', 'items']);

export interface Operation {
  schema: GraphQLSchema;
  /** It has passed `checkDocument` and validation. */
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables?: Record<string, unknown> | null;
}

export function checkCost(operation: Operation, limit: number): void {
  const cost = costOf(operation);
  if (cost > limit) {
    const message = `The operation could cost ${cost}, and the limit is ${limit}. Ask for smaller pages or fewer fields.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
}

/** Throws the first error in the variables: each further one would repeat their whole value. */
export function costOf({ schema, document, operation, variables }: Operation): number {
  const definitions = operation.variableDefinitions ?? [];
  const { coerced, errors } = getVariableValues(schema, definitions, variables ?? {}, { maxErrors: 1 });
  if (errors) throw errors[0];
  const fragments = fragmentsOf(document);
  const root = schema.getRootType(operation.operation);

  function ofSelections({ selections }: SelectionSetNode, type: GraphQLNamedType, size: number | null): number {
    let cost = 0;
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        cost += ofField(selection, type, size);
        continue;
      }
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      const condition = schema.getType(fragment?.typeCondition?.name.value ?? type.name);
      if (fragment && condition) cost += ofSelections(fragment.selectionSet, condition, size);
    }
    return cost;
  }

  function ofField(node: FieldNode, parent: GraphQLNamedType, sizeAbove: number | null): number {
    const field = isCompositeType(parent) ? definitionOf(schema, parent, node) : null;
    if (!field || !node.selectionSet) return 1;
    const size = sizeOf(getArgumentValues(field, node, coerced));
    const type = getNamedType(field.type);
    const own = parent === root ? (WEIGHTS[field.name] ?? ROOT_FIELD) : size === null ? 0 : CONNECTION;
    if (!isListType(getNullableType(field.type))) return own + 1 + ofSelections(node.selectionSet, type, size);
    const length = size ?? (SIZED.has(field.name) ? sizeAbove : null) ?? LISTS[field.name] ?? LIST;
    return own + length * (1 + ofSelections(node.selectionSet, type, null));
  }

  return root ? ofSelections(operation.selectionSet, root, null) : 0;
}

/** `TypeInfo` knows the introspection fields too. */
function definitionOf(
  schema: GraphQLSchema,
  parent: GraphQLNamedType,
  node: FieldNode,
): GraphQLField<unknown, unknown> | null | undefined {
  const info = new TypeInfo(schema, parent);
  info.enter({ kind: Kind.SELECTION_SET, selections: [] });
  info.enter(node);
  return info.getFieldDef();
}

/** A size out of range is refused by its own field, which can say more. */
function sizeOf({ first, last, limit, input }: Record<string, unknown>): number | null {
  const size = last ?? first ?? limit ?? (input as { limit?: unknown } | null | undefined)?.limit;
  return typeof size === 'number' ? Math.min(Math.max(size, 0), LIMITS.page) : null;
}
