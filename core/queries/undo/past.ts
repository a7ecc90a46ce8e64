/** The undos that were made, and what each did. */
import { query } from '../../../cypher/index.ts';
import { LIMITS } from '../../base/limits.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  type OrderedRequest,
  type Page,
  pageOf,
  type PageRequest,
  total,
  windowOf,
} from '../../base/pages.ts';
import type { Undo } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { type Change, pageOfChanges } from '../changes.ts';
import { eitherWay } from '../either-way.ts';
import { reaches } from '../load/undo-targets.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { type Exposed, type Exposure, exposureOf } from './exposure.ts';

const LIST = eitherWay(query<Reach & Bounds, NodeRow>('undo/list'));
const COUNT = query<Reach, { count: number }>('undo/count');
const EXTENT = query<{ undo: string }, { first: number; last: number; exposed: Exposed[] }>('undo/extent');

export async function pastUndo(store: Store, scope: Scope, id: string): Promise<Undo | null> {
  need(scope, 'REVIEW', 'AUDIT');
  const [undo] = await findRecords(store.db, scope, 'undo', [id]);
  return undo && reaches(scope, undo) ? undo : null;
}

export async function listUndos(
  store: Store,
  scope: Scope,
  listing: OrderedRequest & { space?: string | null },
): Promise<Page<Undo>> {
  need(scope, 'REVIEW', 'AUDIT');
  const reach = reachOf(store, scope, listing.space);
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const rows = await store.db.run(LIST[order], { ...reach, ...boundsOf(window, order) });
  return pageOf(window, recordsIn('undo', rows), bySerial, () => store.db.run(COUNT, reach).then(total));
}

export async function changesBy(store: Store, scope: Scope, { id }: Undo, page: PageRequest): Promise<Page<Change>> {
  const [{ first = 0, last = 0 } = {}] = await store.db.run(EXTENT, { undo: id });
  return pageOfChanges(store, scope, { space: null, undo: id, from: first, to: last, verbatim: null }, page);
}

export async function allChangesBy(store: Store, scope: Scope, undo: Undo): Promise<Change[]> {
  const changes: Change[] = [];
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo } = await changesBy(store, scope, undo, { first: LIMITS.page, after });
    changes.push(...nodes);
    if (!pageInfo.hasNextPage) return changes;
    after = pageInfo.endCursor;
  }
}

export async function exposureBy(store: Store, scope: Scope, { id }: Undo): Promise<Exposure[]> {
  const [{ exposed = [] } = {}] = await store.db.run(EXTENT, { undo: id });
  return exposureOf(store, scope, exposed);
}
