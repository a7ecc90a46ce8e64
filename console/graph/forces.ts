import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import type { Arc, Drawing, Vertex } from './model.ts';

export type Places = Map<string, { x: number; y: number }>;

type Body = SimulationNodeDatum & { key: string };

/** Finds a place for each vertex that has none. The others stay, so the picture keeps its shape as it grows. */
export function place({ vertices, arcs }: Drawing, places: Places): void {
  if (vertices.every(({ key }) => places.has(key))) return;
  // What is connected settles first: among a crowd of leaves it could not untangle.
  const inner = vertices.filter(({ key, degree }) => degree > 1 || places.has(key));
  const keys = new Set(inner.map(({ key }) => key));
  settle(
    inner,
    arcs.filter(({ source, target }) => keys.has(source) && keys.has(target)),
    places,
    150,
  );
  settle(vertices, arcs, places, 130);
}

function settle(vertices: Vertex[], arcs: Arc[], places: Places, distance: number): void {
  const anchors = new Map<string, string>();
  for (const { source, target } of arcs) {
    if (places.has(target)) anchors.set(source, target);
    if (places.has(source)) anchors.set(target, source);
  }
  const bodies = vertices.map(({ key }, index): Body => {
    const [own, near] = [places.get(key), places.get(anchors.get(key) ?? '')];
    if (own) return { key, fx: own.x, fy: own.y };
    return near ? { key, x: near.x + 10 * Math.cos(index), y: near.y + 10 * Math.sin(index) } : { key };
  });
  const links = arcs.map(({ source, target }) => ({ source, target }));
  // Nothing may come to rest on the middle of an arc, where its label is.
  const labels = arcs.flatMap(({ source, target }): Body[] => {
    const [from, to] = [places.get(source), places.get(target)];
    return from && to ? [{ key: '', fx: (from.x + to.x) / 2, fy: (from.y + to.y) / 2 }] : [];
  });
  forceSimulation([...bodies, ...labels])
    .force(
      'link',
      forceLink<Body, (typeof links)[number]>(links)
        .id(({ key }) => key)
        .distance(distance),
    )
    .force('charge', forceManyBody().strength(-500).distanceMax(500))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04))
    .stop()
    .tick(180)
    .force('collide', forceCollide(44))
    .alpha(0.2)
    .tick(80);
  for (const { key, x = 0, y = 0 } of bodies) places.set(key, { x, y });
}
