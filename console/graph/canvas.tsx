import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Button, shorten } from '../ui/index.ts';
import { place, type Places } from './forces.ts';
import type { Drawing, Vertex } from './model.ts';
import { useViewport } from './use-viewport.ts';

interface Props {
  drawing: Drawing;
  selected: string;
  /** The ids of the memories and entities to light up. With any, the rest is dimmed. */
  lit: ReadonlySet<string>;
  onSelect(entity: string): void;
}

const radiusOf = ({ degree }: Vertex): number => Math.min(6 + 2.2 * Math.sqrt(degree), 20);

export function Canvas({ drawing, selected, lit, onSelect }: Props): ReactNode {
  const { svg, scene, scale, fit } = useViewport();
  const [places] = useState<Places>(() => new Map());
  place(drawing, places);
  const at = (key: string): { x: number; y: number } => places.get(key)!;
  const fitAll = (): void => fit(drawing.vertices.map(({ key }) => at(key)));
  const onGrowth = useEffectEvent(fitAll);
  useLayoutEffect(() => {
    // It reports once at the start, too.
    const observer = new ResizeObserver(() => onGrowth());
    observer.observe(svg.current!);
    return () => observer.disconnect();
  }, [svg, places.size]);

  const byKey = new Map(drawing.vertices.map((vertex) => [vertex.key, vertex]));
  const litArcs = new Set(drawing.arcs.filter(({ memories }) => memories.some((id) => lit.has(id))));
  const litKeys = new Set([...litArcs].flatMap(({ source, target }) => [source, target]));
  const shade = (isLit: boolean): string => (isLit ? 'lit' : litArcs.size > 0 ? 'dim' : '');

  return (
    <div className="canvas">
      <svg ref={svg} role="group" aria-label="Entities and their relations">
        <marker
          id="arrow"
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0L8 4L0 8z" />
        </marker>
        <g ref={scene}>
          {drawing.arcs.map((arc) => {
            const [from, to] = [at(arc.source), at(arc.target)];
            const length = Math.hypot(to.x - from.x, to.y - from.y);
            const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
            return (
              <g
                key={arc.key}
                className={`arc ${arc.denied ? 'denied' : ''} ${shade(litArcs.has(arc))}`}
                transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
                aria-hidden
              >
                <line x2={length - radiusOf(byKey.get(arc.target)!) - 3} markerEnd="url(#arrow)" />
                <text
                  transform={`translate(${length / 2} 0) rotate(${Math.abs(angle) > 90 ? 180 : 0})`}
                  y={Math.abs(angle) > 90 ? 12 : -5}
                >
                  {shorten(arc.labels.join(', '), 24)}
                </text>
              </g>
            );
          })}
          {drawing.vertices.map((vertex) => {
            const { key, id, name } = vertex;
            return (
              <g
                key={key}
                className={`vertex ${shade(litKeys.has(key) || lit.has(id ?? ''))}`}
                transform={`translate(${at(key).x} ${at(key).y})`}
                {...(id && {
                  role: 'button',
                  tabIndex: 0,
                  'aria-pressed': id === selected,
                  onClick: () => onSelect(id),
                  onKeyDown: (event) => ['Enter', ' '].includes(event.key) && (event.preventDefault(), onSelect(id)),
                })}
              >
                <circle r={radiusOf(vertex)} />
                <text y={radiusOf(vertex) + 15}>{shorten(name, 18)}</text>
              </g>
            );
          })}
        </g>
      </svg>
      <div className="zoom">
        <Button icon={Plus} aria-label="Zoom in" repeats onClick={() => scale(1.3)} />
        <Button icon={Minus} aria-label="Zoom out" repeats onClick={() => scale(1 / 1.3)} />
        <Button icon={Maximize} aria-label="Fit the graph" onClick={fitAll} />
      </div>
    </div>
  );
}
