import { query } from '../../cypher/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  type OrderedRequest,
  type Page,
  pageOf,
  total,
  windowOf,
} from '../base/pages.ts';
import type { Review } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { eitherWay } from './either-way.ts';
import { type Reach, reachOf } from './spaces.ts';
import type { Store } from './store.ts';

type State = Review['state']['state'];
type Selection = Reach & { states: State[]; kind: Review['state']['kind'] | null };

const LIST = eitherWay(query<Selection & Bounds, NodeRow>('lifecycle/list-reviews'));
const COUNT = query<Selection, { count: number }>('lifecycle/count-reviews');

/** A `state` of null lists the reviews of every state. */
export async function listReviews(
  store: Store,
  scope: Scope,
  listing: OrderedRequest & { space?: string | null; state?: State | null; kind?: Selection['kind'] },
): Promise<Page<Review>> {
  need(scope, 'REVIEW');
  const states: State[] = listing.state ? [listing.state] : ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN'];
  const params = { ...reachOf(store, scope, listing.space), states, kind: listing.kind ?? null };
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const rows = await store.db.run(LIST[order], { ...params, ...boundsOf(window, order) });
  return pageOf(window, recordsIn('review', rows), bySerial, () => store.db.run(COUNT, params).then(total));
}
