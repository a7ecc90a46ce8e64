import { Refusal } from './errors.ts';
import { atMost, LIMITS } from './limits.ts';

export interface PageRequest {
  first: number;
  after?: string | null;
}

/** What a query needs to read one page: the rows whose place is above `after`, and one more than will be shown. */
export interface Window {
  after: number;
  limit: number;
}

export interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
  /** Counting is a query of its own, so it runs only when asked for, and only where there are other pages. */
  totalCount: () => Promise<number> | number;
}

export function windowOf({ first, after }: PageRequest): Window {
  if (first < 0) throw new Refusal('BAD_USER_INPUT', '`first` cannot be negative.');
  atMost('`first`', first, LIMITS.page);
  return { after: after == null ? 0 : placeIn(after), limit: first + 1 };
}

export function placeIn(cursor: string, argument: 'after' | 'before' = 'after'): number {
  const place = /^place:(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString())?.[1];
  const wanted = argument === 'after' ? '`endCursor` of the page before' : '`startCursor` of the page after';
  if (!place) throw new Refusal('BAD_USER_INPUT', `\`${argument}\` is not a cursor. Pass the ${wanted}.`);
  return Number(place);
}

export type ListOrder = 'OLDEST_FIRST' | 'NEWEST_FIRST';

export interface OrderedRequest extends PageRequest {
  /** Oldest first unless given. */
  order?: ListOrder;
}

/** The places that a page may come from, both ends left out, for a query that reads in either order. */
export interface Bounds {
  above: number;
  below: number;
  limit: number;
}

export function boundsOf({ after, limit }: Window, order: ListOrder): Bounds {
  const end = Number.MAX_SAFE_INTEGER;
  return order === 'OLDEST_FIRST' ? { above: after, below: end, limit } : { above: 0, below: after || end, limit };
}

export function pageOf<Node>(
  window: Window,
  rows: readonly Node[],
  placeOf: (node: Node, index: number) => number,
  totalCount: Page<Node>['totalCount'],
): Page<Node> {
  const nodes = rows.slice(0, window.limit - 1);
  const edges = nodes.map((node, index) => ({
    node,
    cursor: Buffer.from(`place:${placeOf(node, index)}`).toString('base64url'),
  }));
  const pageInfo = {
    hasNextPage: rows.length > nodes.length,
    hasPreviousPage: window.after > 0,
    startCursor: edges[0]?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  const isWhole = !pageInfo.hasPreviousPage && !pageInfo.hasNextPage;
  return { edges, nodes, pageInfo, totalCount: isWhole ? () => nodes.length : totalCount };
}

/** A page of a list that is already at hand. `fetch` turns the page's part of it into nodes. */
export async function pageOfList<Item, Node>(
  request: PageRequest,
  list: readonly Item[],
  fetch: (items: Item[]) => Promise<Node[]> | Node[],
): Promise<Page<Node>> {
  const window = windowOf(request);
  const rows = await fetch(list.slice(window.after, window.after + window.limit));
  return pageOf(
    window,
    rows,
    (_, index) => window.after + index + 1,
    () => list.length,
  );
}

export function bySerial({ serial }: { serial: number }): number {
  return serial;
}

export function total(rows: readonly { count: number }[]): number {
  return rows[0]?.count ?? 0;
}
