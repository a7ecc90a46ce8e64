/** Relay's `last` and `before`, for every connection whose SDL takes them, made of its resolver's forward pages. */
import { defaultFieldResolver, type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';
import { Refusal } from '../core/base/errors.ts';
import { atMost, LIMITS } from '../core/base/limits.ts';
import { type ListOrder, type Page, placeIn } from '../core/base/pages.ts';

interface Paging {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
  order?: ListOrder;
}

type Read = (paging: Paging) => Promise<Page<unknown>>;
type Edges = Page<unknown>['edges'];

/** These take no `order`, and always come newest first. */
const NEWEST_FIRST = ['jobRuns', 'loopRuns'];

/** Changes the schema in place. */
export function pageBackward(schema: GraphQLSchema): GraphQLSchema {
  const fields = Object.values(schema.getTypeMap()).flatMap((type) =>
    isObjectType(type) ? Object.values<GraphQLField<unknown, unknown, Paging>>(type.getFields()) : [],
  );
  for (const field of fields.filter(({ args }) => args.some(({ name }) => name === 'last'))) {
    const { resolve = defaultFieldResolver, name } = field;
    const size = field.args.find((arg) => arg.name === 'first')?.defaultValue as number;
    field.resolve = (source, { last, before, ...args }, context, info) => {
      const forward = { ...args, first: args.first ?? size };
      if (last == null && before == null) return resolve(source, forward, context, info);
      const read: Read = async (paging) =>
        (await resolve(source, { ...forward, ...paging }, context, info)) as Page<unknown>;
      const direction = args.order === 'NEWEST_FIRST' || NEWEST_FIRST.includes(name) ? -1 : 1;
      const between = ({ cursor }: Edges[number]): boolean =>
        (before == null || direction * (placeIn(before, 'before') - placeIn(cursor)) > 0) &&
        (args.after == null || direction * (placeIn(cursor) - placeIn(args.after)) > 0);
      if (before != null) placeIn(before, 'before');
      if (last == null) return firstOf(read, between);
      if (last < 0) throw new Refusal('BAD_USER_INPUT', '`last` cannot be negative.');
      atMost('`last`', last, LIMITS.page);
      return lastOf(read, between, { ...args, last, before });
    };
  }
  return schema;
}

/** A field that the caller may not see is null, whichever way it is asked for. */
async function firstOf(read: Read, between: (edge: Edges[number]) => boolean): Promise<Page<unknown> | null> {
  const page = await read({});
  if (!page) return null;
  const edges = page.edges.filter(between);
  return cut(page, edges, { hasNextPage: page.pageInfo.hasNextPage && edges.length === page.edges.length });
}

/** A list that has an `order` is read the other way round. Any other is read from its start, keeping only the end. */
async function lastOf(
  read: Read,
  between: (edge: Edges[number]) => boolean,
  { last, before, after, order }: Paging & { last: number },
): Promise<Page<unknown> | null> {
  const hasNextPage = before != null;
  if (order) {
    const page = await read({
      first: last,
      after: before,
      order: order === 'OLDEST_FIRST' ? 'NEWEST_FIRST' : 'OLDEST_FIRST',
    });
    if (!page) return null;
    const edges = page.edges.filter(between).reverse();
    return cut(page, edges, {
      hasNextPage,
      hasPreviousPage: page.pageInfo.hasNextPage && edges.length === page.edges.length,
    });
  }
  for (let tail: Edges = [], cursor = after; ;) {
    const page = await read({ first: LIMITS.page, after: cursor });
    if (!page) return null;
    const edges = page.edges.filter(between);
    tail = [...tail, ...edges].slice(-last - 1);
    cursor = page.pageInfo.endCursor;
    if (page.pageInfo.hasNextPage && edges.length === page.edges.length) continue;
    const hasPreviousPage = tail.length > last;
    return cut(page, tail.slice(hasPreviousPage ? 1 : 0), { hasNextPage, hasPreviousPage });
  }
}

function cut(page: Page<unknown>, edges: Edges, beyond: Partial<Page<unknown>['pageInfo']>): Page<unknown> {
  const cursors = { startCursor: edges[0]?.cursor ?? null, endCursor: edges.at(-1)?.cursor ?? null };
  return {
    ...page,
    edges,
    nodes: edges.map(({ node }) => node),
    pageInfo: { ...page.pageInfo, ...beyond, ...cursors },
  };
}
