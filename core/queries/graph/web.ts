import type { RelationView } from '../entities.ts';

export interface EntityPath {
  entities: string[];
  relations: RelationView[];
}

/** A walk can run into exponentially many dead ends, and this one blocks the event loop. */
const MOST_TRIES = 500_000;

/** Relations held in memory, to be followed in either direction. */
export class Web {
  readonly #places = new Set<string>();
  readonly #steps = new Map<string, { to: string; relation: RelationView }[]>();

  get size(): number {
    return this.#places.size;
  }

  add(relations: readonly RelationView[]): void {
    for (const relation of relations) {
      const place = `${relation.memory} ${relation.place}`;
      if (this.#places.has(place)) continue;
      this.#places.add(place);
      this.#join(relation.subject, relation.object, relation);
      this.#join(relation.object, relation.subject, relation);
    }
  }

  /** Up to `limit` paths of exactly `hops` relations that meet no entity twice. */
  pathsOf(from: string, to: string, hops: number, limit: number): { paths: EntityPath[]; gaveUp: boolean } {
    const distances = this.#distancesTo(to, from);
    const paths: EntityPath[] = [];
    let tries = 0;
    const walk = (at: string, { entities, relations }: EntityPath): void => {
      const left = hops - relations.length - 1;
      for (const step of this.#steps.get(at) ?? []) {
        if (paths.length === limit || ++tries > MOST_TRIES) return;
        if ((distances.get(step.to) ?? Infinity) > left || entities.includes(step.to)) continue;
        const path = { entities: [...entities, step.to], relations: [...relations, step.relation] };
        if (step.to !== to) walk(step.to, path);
        else if (left === 0) paths.push(path);
      }
    };
    walk(from, { entities: [from], relations: [] });
    return { paths, gaveUp: tries > MOST_TRIES };
  }

  #join(from: string, to: string, relation: RelationView): void {
    const steps = this.#steps.get(from) ?? [];
    steps.push({ to, relation });
    this.#steps.set(from, steps);
  }

  #distancesTo(end: string, avoided: string): Map<string, number> {
    const distances = new Map([[end, 0]]);
    for (const [at, distance] of distances) {
      for (const { to } of this.#steps.get(at) ?? []) {
        if (to !== avoided && !distances.has(to)) distances.set(to, distance + 1);
      }
    }
    return distances;
  }
}
