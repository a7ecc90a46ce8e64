import { query } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { findRecords, type Memory, type NodeRow, recordsIn } from '../ledger/index.ts';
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
import type { Instant } from '../words.ts';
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

export async function listMemories(core: Core, scope: Scope, listing: MemoryListing): Promise<Page<Memory>> {
  needToBrowse(scope);
  const { order = 'OLDEST_FIRST' } = listing;
  const window = windowOf(listing);
  const params = { ...reachOf(core, scope, listing.space), ...matching(scope, listing.filter ?? {}, listing) };
  await checkPosition(core, scope, listing.asOf);
  const rows = await core.db.run(LIST[order], { ...params, ...boundsOf(window, order) });
  const memories = await rewind(core, recordsIn('memory', rows), listing.asOf);
  return pageOf(window, memories, bySerial, () => core.db.run(COUNT, params).then(total));
}

export async function getMemory(core: Core, scope: Scope, id: string, asOf?: number | null): Promise<Memory | null> {
  needToBrowse(scope);
  await checkPosition(core, scope, asOf);
  const [memory] = await rewind(core, await findRecords(core.db, scope, 'memory', [id]), asOf);
  return memory ?? null;
}
