/** The shortest ways between two entities, found by reading outwards from both. */
import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { total } from '../../base/pages.ts';
import { need, type Scope } from '../../base/scope.ts';
import { entitiesById, type RelationView } from '../entities.ts';
import type { Store } from '../store.ts';
import { needCount } from './range.ts';
import { type EntityPath, Web } from './web.ts';

const STEPS = query<{ ids: string[]; limit: number }, RelationView>('graph/steps');
const COUNT_STEPS = query<{ ids: string[] }, { count: number }>('graph/count-steps');

const MOST_HOPS = 6;
const MOST_PATHS = 100;
/** How many relations one search may read. */
const MOST_RELATIONS = 50_000;

export interface PathRequest {
  from: string;
  to: string;
  maxHops: number;
  limit: number;
}

export interface EntityPaths {
  nodes: EntityPath[];
  truncated: boolean;
}

/** The entities that one end has reached, those of them whose relations are yet to be read, and how many those are. */
interface Side {
  reached: Set<string>;
  frontier: string[];
  work: number;
}

export async function findPaths(store: Store, scope: Scope, request: PathRequest): Promise<EntityPaths> {
  need(scope, 'READ');
  const { maxHops, limit } = request;
  needCount('maxHops', maxHops, MOST_HOPS);
  needCount('limit', limit, MOST_PATHS);
  // No relation leaves its space, so all that is reached from these two is in scope.
  const [from, to] = await entitiesById(store, scope, [request.from, request.to]);
  if (!from || !to) throw new Refusal('NOT_FOUND', 'There is no such entity.');
  if (from.id === to.id) return { nodes: [{ entities: [from.id], relations: [] }], truncated: false };

  const sideOf = async (reached: Set<string>, frontier: string[]): Promise<Side> => {
    const work = frontier.length > 0 ? total(await store.db.run(COUNT_STEPS, { ids: frontier })) : 0;
    return { reached, frontier, work };
  };
  const ends = [from.id, to.id];
  const sides = await Promise.all([sideOf(new Set(ends), [from.id]), sideOf(new Set(ends), [to.id])]);
  const web = new Web();
  const nodes: EntityPath[] = [];

  // Once the two sides have taken `hops` steps between them, every path of that length lies in what they have read.
  // The side with less to read goes next, which spares reading a hub such as the speaker.
  for (let hops = 1; hops <= maxHops && nodes.length < limit; hops++) {
    const turn = sides[0].work <= sides[1].work ? 0 : 1;
    const { reached, frontier } = sides[turn];
    const room = MOST_RELATIONS - web.size;
    const relations = frontier.length > 0 ? await store.db.run(STEPS, { ids: frontier, limit: room + 1 }) : [];
    web.add(relations);
    const found = web.pathsOf(from.id, to.id, hops, limit - nodes.length);
    nodes.push(...found.paths);
    if (nodes.length === limit) break;
    if (relations.length > room || found.gaveUp) return { nodes, truncated: true };
    const next = [...new Set(relations.flatMap(({ subject, object }) => [subject, object]))].filter(
      (id) => !reached.has(id),
    );
    for (const id of next) reached.add(id);
    if (hops < maxHops) sides[turn] = await sideOf(reached, next);
  }
  return { nodes, truncated: false };
}
