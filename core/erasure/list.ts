import { query } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { type Erasure, findRecords, type Hold, type NodeRow, recordsIn } from '../ledger/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  eitherWay,
  type OrderedRequest,
  type Page,
  pageOf,
  type PageRequest,
  total,
  type Window,
  windowOf,
} from '../pages.ts';

type Selection = Reach & { all: boolean };
type Listing = PageRequest & { space?: string | null };

const ERASURES = eitherWay(query<Selection & Bounds, NodeRow>('erasure/list'));
const COUNT_ERASURES = query<Selection, { count: number }>('erasure/count');
const HOLDS = query<Selection & Window, NodeRow>('erasure/list-holds');
const COUNT_HOLDS = query<Selection, { count: number }>('erasure/count-holds');

export async function getErasure(core: Core, scope: Scope, id: string): Promise<Erasure | null> {
  need(scope, 'FORGET', 'AUDIT');
  const [erasure] = await findRecords(core.db, scope, 'erasure', [id]);
  return erasure && (erasure.space !== null || scope.spaces === null) ? erasure : null;
}

export async function listErasures(
  core: Core,
  scope: Scope,
  listing: Listing & OrderedRequest & { unfinished: boolean },
): Promise<Page<Erasure>> {
  need(scope, 'FORGET', 'AUDIT');
  const params = { ...reachOf(core, scope, listing.space), all: !listing.unfinished };
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const rows = await core.db.run(ERASURES[order], { ...params, ...boundsOf(window, order) });
  return pageOf(window, recordsIn('erasure', rows), bySerial, () => core.db.run(COUNT_ERASURES, params).then(total));
}

export async function listHolds(
  core: Core,
  scope: Scope,
  listing: Listing & { includeLifted: boolean },
): Promise<Page<Hold>> {
  need(scope, 'ADMIN', 'AUDIT');
  const params = { ...reachOf(core, scope, listing.space), all: listing.includeLifted };
  const window = windowOf(listing);
  const holds = recordsIn('hold', await core.db.run(HOLDS, { ...params, ...window }));
  return pageOf(window, holds, bySerial, () => core.db.run(COUNT_HOLDS, params).then(total));
}
