/**
 * Narrows a caller's filter to what may be seen. The library's own `@authorization` rules are not applied inside
 * relationship filters, which would then tell of held facts, so the conditions are written into every filter instead.
 */
import { atMost, LIMITS } from '../../core/base/limits.ts';
import { ADMITTED } from '../../core/queries/gate.ts';

export type NodeType = 'GraphEntity' | 'GraphRelation';
export type Where = Record<string, unknown>;

/** The lists of an entity, with what they hold. */
export const LISTS: Partial<Record<string, NodeType>> = {
  sameAs: 'GraphEntity',
  subjectOf: 'GraphRelation',
  objectOf: 'GraphRelation',
};

const READABLE = { status: { in: [...ADMITTED] } };

/** For an entity, the same as `cypher/entities/is-named.cypher`. */
const VISIBLE: Record<NodeType, Where> = {
  GraphEntity: {
    OR: [
      { mentionedBy: { some: READABLE } },
      { subjectOf: { some: { fact: READABLE } } },
      { objectOf: { some: { fact: READABLE } } },
    ],
  },
  GraphRelation: { fact: { status: { eq: 'ACTIVE' } } },
};

/** Every node passes the one, and none the other. The library drops an empty filter, even under NOT or OR. */
const NEVER: Where = { space: { in: [] } };
const ALWAYS: Where = { NOT: NEVER };

/** No relationship leaves its space, so this is needed only where a query starts. `key` lets an index be used. */
export function inSpaces(type: NodeType, spaces: string[]): Where {
  return { space: { in: spaces }, ...(type === 'GraphEntity' && { key: { startsWith: '' } }) };
}

/** `count` is told of each condition, and whether it crosses a relationship. A null counts as left out. */
export function visible(type: NodeType, where: unknown, count: (crosses: boolean) => void): Where {
  const narrowed = (inner: unknown): Where => {
    const conditions = entriesOf(inner).flatMap(([field, value]): Where[] => {
      const list = LISTS[field];
      const isEnd = field === 'subject' || field === 'object';
      count(isEnd);
      if (list) {
        return entriesOf(value).map(
          ([test, each]) => (count(true), { [field]: { [test]: visible(list, each, count) } }),
        );
      }
      // Both ends of a triple that may be seen are named by its fact.
      if (isEnd || field === 'NOT') return [{ [field]: narrowed(value) }];
      if (field !== 'AND' && field !== 'OR') return testsOf(value).map((test) => ({ [field]: test }));
      const parts = (value as unknown[]).map((part) => (count(false), narrowed(part)));
      return field === 'AND' ? parts : [parts.length > 0 ? { OR: parts } : NEVER];
    });
    return conditions.length > 0 ? { AND: conditions } : ALWAYS;
  };
  return entriesOf(where).length > 0 ? { AND: [narrowed(where), VISIBLE[type]] } : VISIBLE[type];
}

function testsOf(filter: unknown): Where[] {
  return entriesOf(filter).flatMap(([test, value]) => {
    if (test === 'caseInsensitive') return testsOf(value).map((inner) => ({ caseInsensitive: inner }));
    if (Array.isArray(value)) atMost('The length of an `in` list', value.length, LIMITS.ids);
    return [{ [test]: value }];
  });
}

function entriesOf(input: unknown): [string, unknown][] {
  return Object.entries(input ?? {}).filter(([, value]) => value != null);
}
