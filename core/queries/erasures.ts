import { query } from '../../cypher/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  type OrderedRequest,
  type Page,
  pageOf,
  pageOfList,
  type PageRequest,
  total,
  type Window,
  windowOf,
} from '../base/pages.ts';
import type { Erasure, Hold, Memory } from '../base/records.ts';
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
const COVERED = query<Reach & { erasure: string }, { id: string }>('erasure/covered');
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

/** Those that it has erased or cut, or hides meanwhile. */
export async function memoriesOfErasure(
  store: Store,
  scope: Scope,
  { id }: Erasure,
  page: PageRequest,
): Promise<Page<Memory>> {
  const rows = await store.db.run(COVERED, { ...reachOf(store, scope), erasure: id });
  return pageOfMemories(
    store,
    scope,
    page,
    rows.map((row) => row.id),
  );
}

export function pageOfMemories(
  { db }: Store,
  scope: Scope,
  page: PageRequest,
  ids: readonly string[],
): Promise<Page<Memory>> {
  return pageOfList(page, ids, async (some) =>
    (await findRecords(db, scope, 'memory', some)).sort((a, b) => some.indexOf(a.id) - some.indexOf(b.id)),
  );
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
