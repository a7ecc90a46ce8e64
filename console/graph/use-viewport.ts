import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

const MARGIN = 72;

interface Viewport {
  svg: RefObject<SVGSVGElement | null>;
  /** The group that is panned and zoomed. */
  scene: RefObject<SVGGElement | null>;
  scale(factor: number): void;
  fit(points: { x: number; y: number }[]): void;
}

/** Panning and zooming write to the element directly, so that a big graph is not rendered for each frame. */
export function useViewport(): Viewport {
  const svg = useRef<SVGSVGElement>(null);
  const scene = useRef<SVGGElement>(null);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.1, 3])
      .on('zoom', ({ transform }: { transform: typeof zoomIdentity }) => {
        scene.current?.setAttribute('transform', transform.toString());
        scene.current?.classList.toggle('far', transform.k < 0.55);
      }),
  );
  useLayoutEffect(() => void select(svg.current!).call(behaviour), [behaviour]);
  return {
    svg,
    scene,
    scale: (factor) => behaviour.scaleBy(select(svg.current!), factor),
    fit(points) {
      if (points.length === 0) return;
      const { width, height } = svg.current!.getBoundingClientRect();
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const scale = Math.min(1.2, width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
      const view = zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-(left + right) / 2, -(top + bottom) / 2);
      behaviour.transform(select(svg.current!), view);
    },
  };
}
