/** Explains graph hits: from which named entity or matching memory, and over which entities, each was reached. */
import { query, type Runner } from '../../cypher/index.ts';
import type { Gathered } from './gather.ts';
import type { Ranked } from './rank.ts';

const entitiesOf = query<{ ids: string[] }, { id: string; entities: [string, number][] }>('search/entities-of');

interface Step {
  strength: number;
  path: string[];
}

/** Passing through this many memories in a row is as far as a walk gets. */
const ROUNDS = 3;

/** For each hit, the strongest path that ends at it, or none. */
export async function pathsTo(
  db: Runner,
  hits: Ranked[],
  { cards, named, seeds, reached }: Gathered,
): Promise<string[][]> {
  const graphHits = hits.filter(({ parts }) => parts.get('graph'));
  if (graphHits.length === 0) return hits.map(() => []);
  const idOf = new Map([...cards, ...named].map(({ serial, id }) => [serial, id]));
  const starts = seeds.flatMap(({ serial, weight, kind }) =>
    idOf.has(serial) ? [{ id: idOf.get(serial)!, weight, kind }] : [],
  );
  const ids = [
    ...starts.filter(({ kind }) => kind === 'memory').map(({ id }) => id),
    ...reached.slice(0, 5).flatMap(({ serial }) => idOf.get(serial) ?? []),
    ...graphHits.map(({ result }) => result.main.id),
  ];
  const memories = await db.run(entitiesOf, { ids: [...new Set(ids)] });

  const arrivals = new Map<string, Step[]>();
  const arrive = (id: string, step: Step): void => void arrivals.set(id, [...(arrivals.get(id) ?? []), step]);
  let front = starts.map(({ id, weight }): Step => ({ strength: weight, path: [id] }));
  const links = new Map<string, { to: string; share: number }[]>();
  for (const { id, entities } of memories) {
    for (const [entity, degree] of entities) {
      links.set(id, [...(links.get(id) ?? []), { to: entity, share: 0.5 / entities.length }]);
      links.set(entity, [...(links.get(entity) ?? []), { to: id, share: 0.5 / degree }]);
    }
  }
  const strongest = (steps: Step[]): Step[] => steps.toSorted((a, b) => b.strength - a.strength);
  for (let length = 0; length < 2 * ROUNDS; length++) {
    const next = front.flatMap(({ strength, path }) =>
      (links.get(path.at(-1)!) ?? [])
        .filter(({ to }) => !path.includes(to))
        .map(({ to, share }) => ({ strength: strength * share, path: [...path, to] })),
    );
    // Two ways to each node are kept, since the best may have passed through the node that comes next.
    const ways = new Map<string, number>();
    front = strongest(next).filter(
      ({ path }) => ways.set(path.at(-1)!, (ways.get(path.at(-1)!) ?? 0) + 1).get(path.at(-1)!)! <= 2,
    );
    for (const step of front) arrive(step.path.at(-1)!, step);
  }
  return hits.map(({ result, shown, parts }) => {
    const path = parts.get('graph') ? strongest(arrivals.get(result.main.id) ?? [])[0]?.path : undefined;
    return path ? [...path.slice(0, -1), shown.id] : [];
  });
}
