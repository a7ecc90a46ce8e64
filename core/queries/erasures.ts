import { query } from '../../cypher/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  type OrderedRequest,
  type Page,
  pageOf,
  type PageRequest,
  total,
  type Window,
  windowOf,
} from '../base/pages.ts';
import type { Erasure, Hold } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { findRecords } from '../ledger/read.ts';
import { eitherWay } from './either-way.ts';
import { type Reach, reachOf } from './spaces.ts';
import type { Store } from './store.ts';

type Selection = Reach & { all: boolean };
type Listing = PageRequest & { space?: string | null };

const ERASURES = eitherWay(query<Selection & Bounds, NodeRow>('erasure/list'));
const COUNT_ERASURES = query<Selection, { count: number }>('erasure/count');
const HOLDS = query<Selection & Window, NodeRow>('erasure/list-holds');
const COUNT_HOLDS = query<Selection, { count: number }>('erasure/count-holds');

export async function getErasure(store: Store, scope: Scope, id: string): Promise<Erasure | null> {
  need(scope, 'FORGET', 'AUDIT');
  const [erasure] = await findRecords(store.db, scope, 'erasure', [id]);
  return erasure && (erasure.space !== null || scope.spaces === null) ? erasure : null;
}

export async function listErasures(
  store: Store,
  scope: Scope,
  listing: Listing & OrderedRequest & { unfinished: boolean },
): Promise<Page<Erasure>> {
  need(scope, 'FORGET', 'AUDIT');
  const params = { ...reachOf(store, scope, listing.space), all: !listing.unfinished };
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const rows = await store.db.run(ERASURES[order], { ...params, ...boundsOf(window, order) });
  return pageOf(window, recordsIn('erasure', rows), bySerial, () => store.db.run(COUNT_ERASURES, params).then(total));
}

export async function listHolds(
  store: Store,
  scope: Scope,
  listing: Listing & { includeLifted: boolean },
): Promise<Page<Hold>> {
  need(scope, 'ADMIN', 'AUDIT');
  const params = { ...reachOf(store, scope, listing.space), all: listing.includeLifted };
  const window = windowOf(listing);
  const holds = recordsIn('hold', await store.db.run(HOLDS, { ...params, ...window }));
  return pageOf(window, holds, bySerial, () => store.db.run(COUNT_HOLDS, params).then(total));
}
