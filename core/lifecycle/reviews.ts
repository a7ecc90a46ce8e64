import { query } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { type NodeRow, recordsIn, type Review } from '../ledger/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  eitherWay,
  type OrderedRequest,
  type Page,
  pageOf,
  total,
  windowOf,
} from '../pages.ts';

type State = Review['state']['state'];
type Selection = Reach & { states: State[]; kind: Review['state']['kind'] | null };

const LIST = eitherWay(query<Selection & Bounds, NodeRow>('lifecycle/list-reviews'));
const COUNT = query<Selection, { count: number }>('lifecycle/count-reviews');

/** A `state` of null lists the reviews of every state. */
export async function listReviews(
  core: Core,
  scope: Scope,
  listing: OrderedRequest & { space?: string | null; state?: State | null; kind?: Selection['kind'] },
): Promise<Page<Review>> {
  need(scope, 'REVIEW');
  const states: State[] = listing.state ? [listing.state] : ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN'];
  const params = { ...reachOf(core, scope, listing.space), states, kind: listing.kind ?? null };
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const rows = await core.db.run(LIST[order], { ...params, ...boundsOf(window, order) });
  return pageOf(window, recordsIn('review', rows), bySerial, () => core.db.run(COUNT, params).then(total));
}
