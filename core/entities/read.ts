import { query } from '../../cypher/index.ts';
import { can, need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../pages.ts';

/** An entity together with those that are other names for it. */
export interface EntityView {
  id: string;
  serial: number;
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
  core: Core,
  scope: Scope,
  listing: PageRequest & { space?: string | null; contains?: string | null },
): Promise<Page<EntityView>> {
  need(scope, 'READ');
  const params = { ...reachOf(core, scope, listing.space), contains: listing.contains ?? null };
  const window = windowOf(listing);
  const entities = await core.db.run(LIST, { ...params, ...window });
  return pageOf(window, entities, bySerial, () => core.db.run(COUNT, { ...params, after: 0 }).then(total));
}

/** For each id, the entity that it is or is an alias of; null where only held words name it, or it is out of scope. */
export async function entitiesById(core: Core, scope: Scope, ids: readonly string[]): Promise<(EntityView | null)[]> {
  const rows = can(scope, 'READ') ? await core.db.run(BY_ID, { ...reachOf(core, scope), ids }) : [];
  const byId = new Map(rows.map((row) => [row.asked, row]));
  return ids.map((id) => byId.get(id) ?? null);
}

export async function getEntity(core: Core, scope: Scope, id: string): Promise<EntityView | null> {
  need(scope, 'READ');
  const [entity = null] = await entitiesById(core, scope, [id]);
  return entity;
}

export async function listRelations(
  core: Core,
  scope: Scope,
  listing: PageRequest & { space?: string | null; entity?: string | null },
): Promise<Page<RelationView>> {
  need(scope, 'READ');
  const params = { ...reachOf(core, scope, listing.space), entity: listing.entity ?? null };
  const window = windowOf(listing);
  const relations = await core.db.run(LIST_RELATIONS, { ...params, ...window });
  return pageOf(
    window,
    relations,
    ({ place }) => place,
    () => core.db.run(COUNT_RELATIONS, { ...params, after: 0, limit: Number.MAX_SAFE_INTEGER }).then(total),
  );
}
