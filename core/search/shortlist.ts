/** From the first round's matches, chooses which memories to look at closely and where a walk of the graph starts. */
import { termsOf } from '../base/terms.ts';
import type { Wanted } from './cards.ts';
import type { Match, NamedEntity, Word } from './match.ts';

export interface Matched {
  byKeyword: Match[];
  byVector: Match[];
  byPeriod: Match[];
}

/** Where a walk starts. The weights of one search add up to 1. */
export interface Seed {
  place: number;
  kind: 'memory' | 'entity';
  serial: number;
  weight: number;
}

const SHORTLIST = 130;
const WITH_NEIGHBOURS = 16;
/** A match's score is scaled among so many of each index's best, to weigh it as a seed. */
const SEEDS_AMONG = 50;
const MEMORY_SEEDS = 10;
const TRIPLE_SEEDS = 5;
/** A match whose fused score is lower by this much seeds about a third as much. */
const TEMPERATURE = 0.15;
const TRIPLE_WEIGHT = 0.3;

type Scored = Match & { fused: number };

/** The matches of each turn or passage, best first. */
function resultsIn(ranked: Scored[]): [serial: number, matches: Scored[]][] {
  const results = new Map<number, Scored[]>();
  const copies = new Map<string, number>();
  for (const match of ranked) {
    copies.set(match.digest, (copies.get(match.digest) ?? 0) + 1);
    if (copies.get(match.digest)! > 2) continue;
    const key = match.origin ?? match.serial;
    results.set(key, [...(results.get(key) ?? []), match]);
  }
  return [...results];
}

export function shortlist(matched: Matched, limit: number): Wanted[] {
  const best = resultsIn(fuse(matched)).slice(0, Math.max(SHORTLIST, 2 * limit));
  return [
    ...best.flatMap(([serial, matches], index): Wanted[] => [
      { place: matches[0]!.place, serial, withNeighbours: index < WITH_NEIGHBOURS },
      ...matches
        .filter(({ origin }) => origin !== null)
        .slice(0, index < limit ? limit : 1)
        .map(({ place, serial }) => ({ place, serial, withNeighbours: false })),
    ]),
    ...matched.byPeriod.flatMap(({ place, serial, origin }) =>
      [serial, origin ?? serial].map((each) => ({ place, serial: each, withNeighbours: false })),
    ),
  ];
}

export function startsOf({ byKeyword, byVector }: Matched): Seed[] {
  const leading = (matches: Match[]): Match[] => {
    const own = matches.filter(({ origin }) => origin === null).sort((a, b) => b.score - a.score);
    return [...own.slice(0, SEEDS_AMONG), ...matches.filter(({ origin }) => origin !== null)];
  };
  const ranked = fuse({ byKeyword: leading(byKeyword), byVector: leading(byVector) });
  const top = ranked[0]?.fused ?? 0;
  const closeness = ({ fused }: Scored): number => Math.exp((fused - top) / TEMPERATURE);
  const memories = resultsIn(ranked)
    .slice(0, MEMORY_SEEDS)
    .map(([serial, [match]]): Seed => ({ place: match!.place, kind: 'memory', serial, weight: closeness(match!) }));
  const triples = ranked
    .filter(({ entities }) => entities.length > 0)
    .slice(0, TRIPLE_SEEDS)
    .flatMap((fact) =>
      fact.entities.map((serial): Seed => ({
        place: fact.place,
        kind: 'entity',
        serial,
        weight: TRIPLE_WEIGHT * closeness(fact),
      })),
    );
  return normalised([...memories, ...triples]);
}

/** Best first, by the sum of the two scores, each scaled from the least that its index kept to its best. */
function fuse({ byKeyword, byVector }: Omit<Matched, 'byPeriod'>): Scored[] {
  const fused = new Map<number, Scored>();
  for (const matches of [byKeyword, byVector]) {
    const scores = matches.map(({ score }) => score);
    const [least, best] = [matches === byKeyword ? 0 : Math.min(...scores), Math.max(...scores)];
    for (const match of matches) {
      const share = best > least ? (match.score - least) / (best - least) : 1;
      fused.set(match.serial, { fused: (fused.get(match.serial)?.fused ?? 0) + share, ...match });
    }
  }
  return [...fused.values()].sort((a, b) => b.fused - a.fused || b.serial - a.serial);
}

/** An entity that the question names counts for as much of the question as its name is, and less for being common. */
export function seedsOf(starts: Seed[], named: NamedEntity[], words: Word[], spaces: string[]): Seed[] {
  const total = words.reduce((sum, { rarity }) => sum + rarity, 0) || 1;
  const entities = named.map(({ space, key, serial, links }): Seed => {
    const terms = termsOf(key);
    const share = words.reduce((sum, { term, rarity }) => sum + (terms.includes(term) ? rarity : 0), 0) / total;
    return {
      place: spaces.indexOf(space),
      kind: 'entity',
      serial,
      weight: share / Math.sqrt(Math.max(links, 1)),
    };
  });
  return normalised([...starts, ...entities]);
}

function normalised(seeds: Seed[]): Seed[] {
  const total = seeds.reduce((sum, { weight }) => sum + weight, 0);
  return seeds.filter(({ weight }) => weight > 0).map((seed) => ({ ...seed, weight: seed.weight / total }));
}
