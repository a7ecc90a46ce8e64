/** Keeps one GDS projection for each space in use, within a budget. A projection holds serials alone. */
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { query, type Runner } from '../../cypher/index.ts';
import type { SearchedSpace, SearchLog } from './types.ts';

export interface Projection {
  name: string;
  /** The space as it was known before projecting began, so the projection is at least this new. */
  space: SearchedSpace;
  /** How many memories the space had. */
  size: number;
  /** In order. Empty where the space has no links, and then GDS holds nothing. */
  nodes: Float64Array;
  bytes: number;
  /** A larger space is projected again no sooner than this. */
  restUntil: number;
}

export interface Projections {
  /** A projection made since the space's last erasure. Of a small space, it has every write too. */
  get(space: SearchedSpace, size: number): Promise<Projection>;
  /** Forgets one that GDS no longer has. */
  discard(projection: Projection): void;
  drop(space: string): Promise<void>;
  close(): Promise<void>;
}

export interface Budget {
  count: number;
  bytes: number;
}

type Made = { nodes: number[]; edges: number | null };

const projectSpace = query<object, Made>('search/project');
const listEdges = query<object, { edges: number[][] }>('search/list-edges');
const projectEdges = query<object, Made>('search/project-edges');
const dropGraph = query<{ name: string }, never>('search/drop-graph');
const dropGraphs = query<{ prefix: string; seconds: number }, never>('search/drop-graphs');

/** Weights are whole numbers, and a link to the rarest entity weighs `steps`. */
const EDGE_WEIGHTS = { steps: 8, towardsTitle: 3, hubCost: 0.5, titleWeight: 3 };
const PREFIX = 'memtrail:';
/** Up to this many memories, projecting is quick enough to wait for. */
const SMALL = 300;
/** Up to this many, fetching the edges costs less than compiling a query that finds them. */
const FETCHED = 1500;
/** A recall waits where the space has grown by this much since it was projected. */
const GROWTH = 1.25;
/** Projecting in the background takes at most a tenth of the time. */
const REST = 9;
/** Whatever is older was left by a process that died, or is due to be made again. */
const LIFETIME_SECONDS = 6 * 3600;
const SWEEP_MS = 600_000;
/** GDS allocates in pages, so that even a tiny graph takes this much. */
const GRAPH_BYTES = 1_400_000;

export function keepProjections(db: Runner, log: SearchLog, budget: Budget): Projections {
  const building = new Map<string, Promise<Projection>>();
  const chores = new Set<Promise<unknown>>();
  let sweptAt = 0;

  function inBackground(work: Promise<unknown>): void {
    const chore = work
      .catch((error: unknown) => log.warn({ err: error }, 'A GDS projection could not be made or dropped.'))
      .finally(() => chores.delete(chore));
    chores.add(chore);
  }

  const kept = new LRUCache<string, Projection>({
    max: budget.count,
    maxSize: budget.bytes,
    // One that is larger than the whole budget is kept alone.
    sizeCalculation: ({ bytes }) => Math.min(bytes, budget.bytes),
    dispose: ({ name, nodes }) => nodes.length > 0 && inBackground(db.run(dropGraph, { name })),
  });

  async function make(space: SearchedSpace, size: number): Promise<Projection> {
    const started = Date.now();
    if (started - sweptAt > SWEEP_MS) {
      sweptAt = started;
      inBackground(db.run(dropGraphs, { prefix: PREFIX, seconds: LIFETIME_SECONDS }));
    }
    const name = `${PREFIX}${space.id}:${randomUUID()}`;
    const [made] = await project(db, space.id, size, name);
    const nodes = Float64Array.from(made?.nodes ?? []).sort();
    const bytes = nodes.length === 0 ? 1 : GRAPH_BYTES + 80 * nodes.length + 2 * (made?.edges ?? 0);
    const projection = { name, space, size, nodes, bytes, restUntil: Date.now() + REST * (Date.now() - started) };
    kept.set(space.id, projection);
    return projection;
  }

  function build(space: SearchedSpace, size: number): Promise<Projection> {
    const running = building.get(space.id) ?? make(space, size).finally(() => building.delete(space.id));
    building.set(space.id, running);
    return running;
  }

  function serves(projection: Projection, space: SearchedSpace, size: number): boolean {
    if (projection.space.epoch !== space.epoch) return false;
    if ((projection.space.erasedAt ?? 0) < (space.erasedAt ?? 0)) return false;
    return projection.space.revision >= space.revision || (size > SMALL && size < projection.size * GROWTH);
  }

  return {
    async get(space, size) {
      let projection = kept.get(space.id);
      // A build that was already running may have begun too early. The one after it cannot have.
      while (!projection || !serves(projection, space, size)) projection = await build(space, size);
      if (projection.space.revision < space.revision && Date.now() > projection.restUntil && !building.has(space.id)) {
        inBackground(build(space, size));
      }
      return projection;
    },
    discard(projection) {
      if (kept.peek(projection.space.id) === projection) kept.delete(projection.space.id);
    },
    async drop(space) {
      await building.get(space)?.catch(() => {});
      kept.delete(space);
      await Promise.all(chores);
      await db.run(dropGraphs, { prefix: `${PREFIX}${space}:`, seconds: 0 });
    },
    async close() {
      await Promise.allSettled(building.values());
      kept.clear();
      await Promise.all(chores);
    },
  };
}

/** Neo4j compiles a query that projects each time that it runs, so for a small space that query is kept trivial. */
async function project(db: Runner, space: string, size: number, name: string): Promise<Made[]> {
  if (size > FETCHED) return db.run(projectSpace, { space, name, ...EDGE_WEIGHTS });
  const [listed] = await db.run(listEdges, { space, ...EDGE_WEIGHTS });
  return listed?.edges.length ? db.run(projectEdges, { name, edges: listed.edges }) : [];
}

export function holds({ nodes }: Projection, node: number): boolean {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (nodes[middle]! < node) low = middle + 1;
    else high = middle;
  }
  return nodes[low] === node;
}
