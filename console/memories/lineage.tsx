import { graphlib, layout } from '@dagrejs/dagre';
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import type { LineageFragment, ProvenanceEdgeKind } from '../generated/operations.ts';
import { formatDay, Link, words } from '../ui/index.ts';
import { sourceName } from './evidence.tsx';
import { absence, Words } from './text.tsx';
import './lineage.css';

type Node = LineageFragment['nodes'][number];

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const VERBS: Record<ProvenanceEdgeKind, string> = {
  EVIDENCE: 'evidence for',
  DERIVATION: 'gave',
  SUPERSESSION: 'replaced by',
  MENTION: 'names',
  REVIEW: 'asks about',
  RECALL: 'shown in',
  REPLY: 'informed',
};

/** A provenance graph, drawn from the earlier down to the later. Each node leads to its own page. */
export function Lineage({ graph, space }: { graph: LineageFragment; space: string | null }): ReactNode {
  const { size, nodes, edges } = useMemo(() => arrange(graph), [graph]);
  const frame = useRef<HTMLDivElement>(null);
  const middle = nodes[0]?.box.x ?? 0;
  useLayoutEffect(() => void frame.current?.scrollTo({ left: middle - frame.current.clientWidth / 2 }), [middle]);
  return (
    <div ref={frame} className="lineage" role="group" aria-label="Provenance graph" tabIndex={0}>
      <div style={size}>
        <svg {...size} aria-hidden>
          <marker id="onward" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {edges.map(({ kind, points, x, y }, index) => (
            <g key={index}>
              <path d={curve(points)} markerEnd="url(#onward)" />
              <text x={x} y={y}>
                {VERBS[kind]}
              </text>
            </g>
          ))}
        </svg>
        {nodes.map(({ node, box: { x, y, width, height } }, index) => {
          const { kind, text, to, params } = describe(node, space);
          const props = {
            className: `step ${index === 0 ? 'asked' : ''}`,
            style: { left: x - width / 2, top: y - height / 2, width, height },
            children: (
              <>
                <small>{kind}</small>
                <span className="clamp" dir="auto">
                  <Words text={text} length={200} />
                </span>
              </>
            ),
          };
          return to && index > 0 ? (
            <Link key={node.id} to={to} params={params} {...props} />
          ) : (
            <div key={node.id} {...props} />
          );
        })}
      </div>
    </div>
  );
}

interface Arranged {
  size: { width: number; height: number };
  nodes: { node: Node; box: Box }[];
  edges: { kind: ProvenanceEdgeKind; points: Pick<Box, 'x' | 'y'>[]; x: number; y: number }[];
}

function arrange({ nodes, edges }: LineageFragment): Arranged {
  const graph = new graphlib.Graph({ multigraph: true }).setGraph({ ranksep: 38, nodesep: 14, marginx: 4, marginy: 4 });
  for (const { id, memory } of nodes)
    graph.setNode(id, memory ? { width: 216, height: 70 } : { width: 150, height: 52 });
  for (const { from, to, kind } of edges) graph.setEdge(from, to, { width: 64, height: 12, labelpos: 'c' }, kind);
  layout(graph);
  const { width = 0, height = 0 } = graph.graph() as Partial<Box>;
  return {
    size: { width, height },
    nodes: nodes.map((node) => ({ node, box: graph.node(node.id) as Box })),
    edges: edges.map(({ from, to, kind }) => ({ ...(graph.edge(from, to, kind) as Arranged['edges'][number]), kind })),
  };
}

/** Rounds each bend of a line. */
function curve(points: Pick<Box, 'x' | 'y'>[]): string {
  return points
    .map(({ x, y }, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${x} ${y}`;
      return `L${(before.x + x) / 2} ${(before.y + y) / 2}Q${x} ${y} ${(after.x + x) / 2} ${(after.y + y) / 2}`;
    })
    .join('');
}

function describe(
  node: Node,
  space: string | null,
): { kind: string; text: string; to?: string; params?: Record<string, string> } {
  const { id, source, memory, entity, review, recall } = node;
  if (memory) {
    const kind = [
      memory.verbatim ? 'Verbatim' : 'Fact',
      ...(memory.status === 'ACTIVE' ? [] : [memory.status.toLowerCase()]),
    ].join(', ');
    return { kind, text: memory.text ?? absence(memory.status), to: `/memories/${id}` };
  }
  if (source) return { kind: `Source, ${formatDay(source.at)}`, text: sourceName(source) };
  if (entity)
    return { kind: 'Entity', text: entity.name, to: '/graph', params: { entity: id, ...(space && { space }) } };
  if (review)
    return {
      kind: `${words(review.kind)} review`,
      text: words(review.state),
      to: review.state === 'OPEN' ? '/reviews' : '/reviews/decided',
      params: { state: review.state },
    };
  if (recall)
    return {
      kind: `Recall, ${formatDay(recall.at)}`,
      text: recall.actorName ?? recall.actor.slice(0, 12),
      to: `/audit/recalls/${id}`,
    };
  return { kind: words(node.kind), text: '' };
}
