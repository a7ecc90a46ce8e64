/** Spreads the seeds' weight over a space's graph, by personalised PageRank in GDS. */
import { query, type Runner } from '../../cypher/index.ts';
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

/** By a projection's node, or by a memory's serial. */
type Weights = Map<number, number>;

const pageRank = query<object, { reached: [number, number][] }>('search/spread');
const recentLinks = query<object, { entity: number; memories: number[] }>('search/recent-links');

const WALK = { damping: 0.5, iterations: 6, most: 25 };
const MOST_RECENT = 50;
/** About how many entities a memory names. */
const USUAL_LINKS = 3;

const memoryNode = (serial: number): number => 2 * serial;
const entityNode = (serial: number): number => 2 * serial + 1;

/** `seeds` are all in `space`. Answers what was reached best first. */
export async function spread(
  db: Runner,
  projections: Projections,
  space: SearchedSpace,
  size: number,
  seeds: Seed[],
): Promise<Reached[]> {
  if (seeds.length === 0) return [];
  const weights: Weights = new Map();
  for (const { kind, serial, weight } of seeds) {
    const node = kind === 'entity' ? entityNode(serial) : memoryNode(serial);
    weights.set(node, (weights.get(node) ?? 0) + weight);
  }

  async function walk(projection: Projection): Promise<Reached[]> {
    const [flows, recent] = await Promise.all([
      walkProjection(db, projection, weights),
      projection.space.revision < space.revision ? walkRecent(db, projection, weights) : [],
    ]);
    for (const [serial, flow] of recent) flows.set(serial, Math.max(flow, flows.get(serial) ?? 0));
    return [...flows]
      .map(([serial, flow]) => ({ place: seeds[0]!.place, serial, flow }))
      .sort((a, b) => b.flow - a.flow);
  }

  const projection = await projections.get(space, size);
  return walk(projection).catch(async (error: Error) => {
    // Neo4j restarted, or the projection was dropped or replaced since it was handed out.
    if (!/does not exist/.test(error.message)) throw error;
    projections.discard(projection);
    return walk(await projections.get(space, size));
  });
}

async function walkProjection(db: Runner, projection: Projection, weights: Weights): Promise<Weights> {
  const seeds = [...weights].filter(([node]) => holds(projection, node));
  const [found] = seeds.length === 0 ? [] : await db.run(pageRank, { name: projection.name, seeds, ...WALK });
  const started = (serial: number): number => (1 - WALK.damping) * (weights.get(memoryNode(serial)) ?? 0);
  return new Map(found?.reached.map(([serial, rank]) => [serial, Math.max(0, rank - started(serial))]));
}

/** The walk's first hop, over the links that were written since the projection was made. */
async function walkRecent(db: Runner, { space, nodes }: Projection, weights: Weights): Promise<Weights> {
  const after = Math.floor((nodes.at(-1) ?? 0) / 2);
  const { damping } = WALK;
  const flows: Weights = new Map();
  for (const { entity, memories } of await db.run(recentLinks, { space: space.id, after, most: MOST_RECENT })) {
    const fromMemories = memories.reduce((sum, serial) => sum + (weights.get(memoryNode(serial)) ?? 0), 0);
    const atEntity = (1 - damping) * ((weights.get(entityNode(entity)) ?? 0) + (damping * fromMemories) / USUAL_LINKS);
    if (atEntity === 0 || memories.length < 2) continue;
    for (const serial of memories) flows.set(serial, (flows.get(serial) ?? 0) + (damping * atEntity) / memories.length);
  }
  return flows;
}
