/** Provenance as a graph: backwards to where a memory came from, and forwards to all that grew from something. */
import { type Query, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { can, need, type Scope } from '../../base/scope.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { readableBy } from '../gate.ts';
import type { SourceView } from '../memories/evidence.ts';
import { getMemory } from '../memories/list.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { needCount } from './range.ts';

type NodeKind = 'SOURCE' | 'MEMORY' | 'ENTITY' | 'REVIEW' | 'RECALL';
type EdgeKind = 'EVIDENCE' | 'DERIVATION' | 'SUPERSESSION' | 'MENTION' | 'REVIEW' | 'RECALL' | 'REPLY';

export interface ProvenanceNode {
  id: string;
  kind: NodeKind;
  depth: number;
  source: SourceView | null;
}

export interface ProvenanceGraph {
  nodes: ProvenanceNode[];
  edges: { from: string; to: string; kind: EdgeKind }[];
  truncated: boolean;
}

interface Extent {
  depth: number;
  limit: number;
}

type Steps = Query<
  Reach & { records: string[]; recalls: string[]; kinds: NodeKind[]; limit: number },
  { near: string; edge: EdgeKind; id: string; kind: NodeKind }
>;

const CAUSES: Steps = query('graph/causes');
const EFFECTS: Steps = query('graph/effects');
const SOURCES = query<Reach & { ids: string[]; readable: string[] }, { source: Properties; memory: string }>(
  'graph/sources',
);

const MOST_DEPTH = 20;
const EDGES_PER_NODE = 10;

export async function provenanceOf(
  store: Store,
  scope: Scope,
  request: Extent & { memory: string },
): Promise<ProvenanceGraph | null> {
  checkRequest(scope, request);
  const memory = await getMemory(store, scope, request.memory);
  return memory && follow(store, scope, CAUSES, { id: memory.id, kind: 'MEMORY' }, request);
}

export async function influenceOf(
  store: Store,
  scope: Scope,
  request: Extent & { source?: string | null; memory?: string | null },
): Promise<ProvenanceGraph | null> {
  checkRequest(scope, request);
  const { source, memory } = request;
  const id = source ?? memory;
  if (id == null || (source != null && memory != null)) {
    throw new Refusal('BAD_USER_INPUT', 'Give either `source` or `memory`.');
  }
  const found = source == null ? await getMemory(store, scope, id) : (await sourcesById(store, scope, [id])).get(id);
  return found ? follow(store, scope, EFFECTS, { id, kind: source == null ? 'MEMORY' : 'SOURCE' }, request) : null;
}

function checkRequest(scope: Scope, { depth, limit }: Extent): void {
  need(scope, 'READ', 'REVIEW', 'AUDIT', 'FORGET');
  needCount('depth', depth, MOST_DEPTH);
  needCount('limit', limit, LIMITS.page);
}

/** Breadth first, one query a level. The level past the last is read too, to tell whether anything was left out. */
async function follow(
  store: Store,
  scope: Scope,
  steps: Steps,
  start: Pick<ProvenanceNode, 'id' | 'kind'>,
  extent: Extent,
): Promise<ProvenanceGraph> {
  const kinds: NodeKind[] = ['SOURCE', 'MEMORY'];
  if (can(scope, 'READ')) kinds.push('ENTITY');
  if (can(scope, 'REVIEW')) kinds.push('REVIEW');
  if (can(scope, 'AUDIT')) kinds.push('RECALL');
  const nodes = new Map([[start.id, { ...start, depth: 0 }]]);
  const edges: ProvenanceGraph['edges'] = [];
  const followed = new Set([start.id]);
  let frontier = [start];
  let truncated = false;

  for (let depth = 1; frontier.length > 0; depth++) {
    const room = extent.limit * EDGES_PER_NODE - edges.length;
    const rows = await store.db.run(steps, {
      ...reachOf(store, scope),
      records: frontier.filter(({ kind }) => kind === 'SOURCE' || kind === 'MEMORY').map(({ id }) => id),
      recalls: frontier.filter(({ kind }) => kind === 'RECALL').map(({ id }) => id),
      kinds,
      limit: room + 1,
    });
    truncated ||= rows.length > room;
    frontier = [];
    for (const { near, edge, id, kind } of rows.slice(0, room)) {
      if (!nodes.has(id)) {
        if (depth > extent.depth || nodes.size === extent.limit) {
          truncated = true;
          continue;
        }
        nodes.set(id, { id, kind, depth });
      }
      edges.push(steps === CAUSES ? { from: id, to: near, kind: edge } : { from: near, to: id, kind: edge });
      if (edge === 'SUPERSESSION' || kind === 'ENTITY' || kind === 'REVIEW' || followed.has(id)) continue;
      followed.add(id);
      frontier.push({ id, kind });
    }
  }

  const found = [...nodes.values()];
  const sourceIds = found.filter(({ kind }) => kind === 'SOURCE').map(({ id }) => id);
  const sources = await sourcesById(store, scope, sourceIds);
  return { nodes: found.map((node) => ({ ...node, source: sources.get(node.id) ?? null })), edges, truncated };
}

/** A source's labels may be read by whoever may read one of its memories, as through that memory's evidence. */
async function sourcesById(store: Store, scope: Scope, ids: string[]): Promise<Map<string, SourceView>> {
  const readable = readableBy(scope);
  const rows = ids.length > 0 ? await store.db.run(SOURCES, { ...reachOf(store, scope), ids, readable }) : [];
  const memoryIds = rows.map(({ memory }) => memory);
  const memories = new Map((await findRecords(store.db, scope, 'memory', memoryIds)).map((one) => [one.id, one]));
  const views = new Map<string, SourceView>();
  for (const row of rows) {
    const [source, memory] = [fromProperties('source', row.source), memories.get(row.memory)];
    if (memory) views.set(source.id, { ...source, memory });
  }
  return views;
}
