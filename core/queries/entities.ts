import { query } from '../../cypher/index.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../base/pages.ts';
import { can, need, type Scope } from '../base/scope.ts';
import { type Reach, reachOf } from './spaces.ts';
import type { Store } from './store.ts';

/** An entity together with those that are other names for it. */
export interface EntityView {
  id: string;
  serial: number;
  space: string;
  name: string;
  aliases: string[];
}

export interface RelationView {
  place: number;
  subject: string;
  relation: string;
  object: string;
  negated: boolean;
  memory: string;
}

type EntitySelection = Reach & { contains: string | null };
type RelationSelection = Reach & { entity: string | null };

const LIST = query<EntitySelection & Window, EntityView>('entities/list');
const COUNT = query<EntitySelection & { after: 0 }, { count: number }>('entities/count');
const BY_ID = query<Reach & { ids: readonly string[] }, EntityView & { asked: string }>('entities/by-id');
const LIST_RELATIONS = query<RelationSelection & Window, RelationView>('entities/list-relations');
const COUNT_RELATIONS = query<RelationSelection & Window, { count: number }>('entities/count-relations');

export async function listEntities(
  store: Store,
  scope: Scope,
  listing: PageRequest & { space?: string | null; contains?: string | null },
): Promise<Page<EntityView>> {
  need(scope, 'READ');
  const params = { ...reachOf(store, scope, listing.space), contains: listing.contains ?? null };
  const window = windowOf(listing);
  const entities = await store.db.run(LIST, { ...params, ...window });
  return pageOf(window, entities, bySerial, () => store.db.run(COUNT, { ...params, after: 0 }).then(total));
}

/** For each id, the entity that it is or is an alias of; null where only held words name it, or it is out of scope. */
export async function entitiesById(store: Store, scope: Scope, ids: readonly string[]): Promise<(EntityView | null)[]> {
  const rows = can(scope, 'READ') ? await store.db.run(BY_ID, { ...reachOf(store, scope), ids }) : [];
  const byId = new Map(rows.map((row) => [row.asked, row]));
  return ids.map((id) => byId.get(id) ?? null);
}

export async function getEntity(store: Store, scope: Scope, id: string): Promise<EntityView | null> {
  need(scope, 'READ');
  const [entity = null] = await entitiesById(store, scope, [id]);
  return entity;
}

export async function listRelations(
  store: Store,
  scope: Scope,
  listing: PageRequest & { space?: string | null; entity?: string | null },
): Promise<Page<RelationView>> {
  need(scope, 'READ');
  const params = { ...reachOf(store, scope, listing.space), entity: listing.entity ?? null };
  const window = windowOf(listing);
  const relations = await store.db.run(LIST_RELATIONS, { ...params, ...window });
  return pageOf(
    window,
    relations,
    ({ place }) => place,
    () => store.db.run(COUNT_RELATIONS, { ...params, after: 0, limit: Number.MAX_SAFE_INTEGER }).then(total),
  );
}
