/** A token may hold other permissions in each of its spaces. An operation then acts in those that allow it. */
import {
  type DocumentNode,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { type Scope, whereAllowed } from '../core/base/scope.ts';
import type { Permission } from '../core/base/vocabulary.ts';
import { fragmentsOf } from './document.ts';

/** How each field's description ends. It only chooses among scopes that the token holds: the field still checks. */
const NEEDS = /Needs\s+([A-Z]+(?:(?:,|\s+and|\s+or)\s+[A-Z]+\b)*)/;

export function scopeFor(
  scope: Scope,
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Scope {
  const root = schema.getRootType(operation.operation);
  if (!scope.rights || !root) return scope;
  const held = scope.rights.flatMap(({ permissions }) => permissions);
  const needed = rootFields(document, operation).flatMap((name) => {
    const [, needs = 'READ'] = NEEDS.exec(root.getFields()[name]?.description ?? '') ?? [];
    const named = needs.match(/[A-Z]+/g) as Permission[];
    return /\bor\b/.test(needs) ? (named.find((one) => held.includes(one)) ?? []) : named;
  });
  return whereAllowed(scope, needed);
}

/** Without `viewer` and its like, which need nothing. */
function rootFields(document: DocumentNode, operation: OperationDefinitionNode): string[] {
  const fragments = fragmentsOf(document);
  const namesIn = ({ selections }: SelectionSetNode): string[] =>
    selections.flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return [selection.name.value];
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      return fragment ? namesIn(fragment.selectionSet) : [];
    });
  return namesIn(operation.selectionSet).filter((name) => !/^(viewer|position|spaces|__\w+)$/.test(name));
}
