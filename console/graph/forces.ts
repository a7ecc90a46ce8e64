import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import type { Drawing } from './model.ts';

export type Places = Map<string, { x: number; y: number }>;

const TICKS = 260;

/** Finds a place for each vertex that has none. The others stay, so the picture keeps its shape as it grows. */
export function place({ vertices, arcs }: Drawing, places: Places): void {
  if (vertices.every(({ key }) => places.has(key))) return;
  const beside = new Map(
    arcs
      .flatMap(({ source, target }) => [[source, places.get(target)] as const, [target, places.get(source)] as const])
      .filter(([, at]) => at),
  );
  const bodies = vertices.map(({ key }, index): SimulationNodeDatum & { key: string } => {
    const [own, near] = [places.get(key), beside.get(key)];
    if (own) return { key, fx: own.x, fy: own.y };
    return near ? { key, x: near.x + 40 * Math.cos(index), y: near.y + 40 * Math.sin(index) } : { key };
  });
  const leaves = new Set(vertices.filter(({ degree }) => degree === 1).map(({ key }) => key));
  // Leaves stay near, and what is better connected moves out of their way.
  const links = arcs.map(({ source, target }) => ({
    source,
    target,
    length: leaves.has(source) || leaves.has(target) ? 110 : 190,
  }));
  forceSimulation(bodies)
    .force(
      'link',
      forceLink<(typeof bodies)[number], (typeof links)[number]>(links)
        .id(({ key }) => key)
        .distance(({ length }) => length),
    )
    .force('charge', forceManyBody().strength(-900))
    .force('collide', forceCollide(54))
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.07))
    .stop()
    .tick(TICKS);
  for (const { key, x = 0, y = 0 } of bodies) places.set(key, { x, y });
}
