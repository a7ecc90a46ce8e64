import { query } from '../../../cypher/index.ts';
import {
  type Bounds,
  boundsOf,
  bySerial,
  type OrderedRequest,
  type Page,
  pageOf,
  total,
  windowOf,
} from '../../base/pages.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { eitherWay } from '../either-way.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { checkPosition, rewind } from './as-of.ts';
import { type Matching, matching, type MemoryFilter } from './filter.ts';

const LIST = eitherWay(query<Reach & Matching & Bounds, NodeRow>('memories/list'));
const COUNT = query<Reach & Matching, { count: number }>('memories/count');

export interface MemoryListing extends OrderedRequest {
  space?: string | null;
  filter?: MemoryFilter | null;
  asOf?: number | null;
  validAt?: Instant | null;
}

/** Whoever reads, reviews, audits or erases may learn which memories exist. Their content is guarded field by field. */
function needToBrowse(scope: Scope): void {
  need(scope, 'READ', 'REVIEW', 'AUDIT', 'FORGET');
}

export async function listMemories(store: Store, scope: Scope, listing: MemoryListing): Promise<Page<Memory>> {
  needToBrowse(scope);
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const params = { ...reachOf(store, scope, listing.space), ...matching(scope, listing.filter ?? {}, listing) };
  await checkPosition(store, scope, listing.asOf);
  const rows = await store.db.run(LIST[order], { ...params, ...boundsOf(window, order) });
  const memories = await rewind(store, recordsIn('memory', rows), listing.asOf);
  return pageOf(window, memories, bySerial, () => store.db.run(COUNT, params).then(total));
}

export async function getMemory(store: Store, scope: Scope, id: string, asOf?: number | null): Promise<Memory | null> {
  needToBrowse(scope);
  await checkPosition(store, scope, asOf);
  const [memory] = await rewind(store, await findRecords(store.db, scope, 'memory', [id]), asOf);
  return memory ?? null;
}
