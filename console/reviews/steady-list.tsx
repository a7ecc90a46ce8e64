import { type PointerEvent, type ReactNode, useState } from 'react';

interface Props<Item> {
  items: Item[];
  children(item: Item): ReactNode;
}

/**
 * A live list that holds still under a pointer, so that a press lands on the item that was read. One that goes
 * meanwhile leaves a gap of its size, and new ones come last. It closes up when the mouse leaves.
 */
export function SteadyList<Item extends { id: string }>({ items, children }: Props<Item>): ReactNode {
  const [heights, setHeights] = useState<ReadonlyMap<string, number>>(new Map());
  const byId = new Map(items.map((item) => [item.id, item]));
  const ids = [...new Set([...heights.keys(), ...byId.keys()])];

  function measure({ currentTarget: { children: rows } }: PointerEvent): void {
    const now = new Map(ids.map((id, index) => [id, rows[index]?.getBoundingClientRect().height ?? 0]));
    if (ids.some((id) => now.get(id) !== heights.get(id))) setHeights(now);
  }

  return (
    <div
      className="stack"
      onPointerEnter={measure}
      onPointerMove={measure}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setHeights(new Map())}
    >
      {ids.map((id) => {
        const item = byId.get(id);
        return item ? (
          <div key={id}>{children(item)}</div>
        ) : (
          <div key={id} className="decided muted" style={{ height: heights.get(id) }}>
            Decided
          </div>
        );
      })}
    </div>
  );
}
