import type { Query } from '../../cypher/index.ts';
import type { Bounds, ListOrder } from '../base/pages.ts';

/** Cypher takes no parameter for a direction, so such a query says `ASC` wherever the order is the caller's. */
export function eitherWay<Params extends Bounds, Row>(
  query: Query<Params, Row>,
): Record<ListOrder, Query<Params, Row>> {
  const reversed = { ...query, text: query.text.replaceAll(/\bASC\b/g, 'DESC') };
  return { OLDEST_FIRST: query, NEWEST_FIRST: reversed };
}
