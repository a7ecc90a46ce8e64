import { query } from '../../cypher/index.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../base/pages.ts';
import type { Key } from '../base/records.ts';
import { can, need, type Scope } from '../base/scope.ts';
import type { Permission } from '../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { findRecords } from '../ledger/read.ts';
import { holds } from '../rules/keys.ts';
import { type Reach, reachOf } from './spaces.ts';
import type { Store } from './store.ts';

type Holder = Reach & { permissions: readonly Permission[] };

const LIST = query<Holder & Window, NodeRow>('access/list-keys');
const COUNT = query<Holder, { count: number }>('access/count-keys');

/** Null for each that `listKeys` would not list. */
export async function keysById(store: Store, scope: Scope, ids: readonly string[]): Promise<(Key | null)[]> {
  const keys = can(scope, 'ADMIN') ? await findRecords(store.db, scope, 'key', ids) : [];
  const held = new Map(keys.filter((key) => holds(scope, key)).map((key) => [key.id, key]));
  return ids.map((id) => held.get(id) ?? null);
}

export async function listKeys(store: Store, scope: Scope, request: PageRequest): Promise<Page<Key>> {
  need(scope, 'ADMIN');
  const holder = { ...reachOf(store, scope), permissions: scope.permissions };
  const window = windowOf(request);
  const keys = recordsIn('key', await store.db.run(LIST, { ...holder, ...window }));
  return pageOf(window, keys, bySerial, () => store.db.run(COUNT, holder).then(total));
}
