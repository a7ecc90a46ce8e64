/** Spreads the seeds' weight over a space's graph, by personalised PageRank in GDS. */
import { query, type Runner } from '../../../cypher/index.ts';
import { holds, type Projection, type Projections } from './projections.ts';
import type { Seed } from './shortlist.ts';
import type { SearchedSpace } from './types.ts';

/** A memory that the walk came to. */
export interface Reached {
  place: number;
  serial: number;
  /** The share of the walk that arrived over a link, as against starting there. */
  flow: number;
}

const pageRank = query<object, { reached: [number, number][] }>('search/spread');

export const WALK = { damping: 0.5, iterations: 6, most: 25 };

export async function spread(
  db: Runner,
  projections: Projections,
  space: SearchedSpace,
  size: number,
  seeds: Seed[],
): Promise<Reached[]> {
  if (seeds.length === 0) return [];
  const weights = new Map<number, number>();
  for (const { kind, serial, weight } of seeds) {
    const node = 2 * serial + (kind === 'entity' ? 1 : 0);
    weights.set(node, (weights.get(node) ?? 0) + weight);
  }

  async function walk(projection: Projection): Promise<Reached[]> {
    const held = [...weights].filter(([node]) => holds(projection, node));
    if (held.length === 0) return [];
    const [found] = await db.run(pageRank, { name: projection.name, seeds: held, ...WALK });
    return found!.reached.map(([serial, rank]) => ({
      place: seeds[0]!.place,
      serial,
      flow: Math.max(0, rank - (1 - WALK.damping) * (weights.get(2 * serial) ?? 0)),
    }));
  }

  const projection = await projections.get(space, size);
  return walk(projection).catch(async (error: Error) => {
    // Neo4j restarted, or the projection was dropped or replaced since it was handed out.
    if (!/does not exist/.test(error.message)) throw error;
    projections.discard(projection);
    return walk(await projections.get(space, size));
  });
}
