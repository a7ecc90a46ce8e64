/** Runs the queries of one search, as many at once as can be, and notes what failed and how long each stage took. */
import type { Runner } from '../../../cypher/index.ts';
import { type Card, loadCards } from './cards.ts';
import {
  matchKeywords,
  matchNames,
  matchPeriods,
  matchVector,
  type NamedEntity,
  reachOf,
  type Word,
  wordsOf,
} from './match.ts';
import type { Projections } from './projections.ts';
import { type Question, readQuestion } from './question.ts';
import type { Embedded } from './scale.ts';
import { type Seed, shortlist } from './shortlist.ts';
import { type Reached, spread } from './spread.ts';
import type { Stages } from './stages.ts';
import type { SearchedSpace, SearchRequest, Signal } from './types.ts';

export interface Sources {
  db: Runner;
  embed(text: string): Promise<Embedded>;
  sizeOf(space: SearchedSpace): Promise<number>;
  projections: Projections;
  without: ReadonlySet<Signal>;
}

/** All that the ranking rests on. */
export interface Gathered {
  question: Question;
  spaces: string[];
  size: number;
  words: Word[];
  embedded: Embedded | null;
  cards: Card[];
  named: NamedEntity[];
  seeds: Seed[];
  reached: Reached[];
}

const LEAST_FLOW = 0.0002;

export async function gather(sources: Sources, request: SearchRequest, stages: Stages): Promise<Gathered> {
  const { db, projections, without } = sources;
  const { attempt, timed } = stages;
  const { limit, spaces } = request;
  const reach = reachOf(request);
  const embedding = without.has('vector')
    ? null
    : attempt<Embedded | null>('embed', () => sources.embed(request.query), null);
  const question = readQuestion(request.query, request.at);
  const sizes = await Promise.all(spaces.map(sources.sizeOf));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const unweighed = { words: wordsOf(question, reach), matches: [] };

  const [keywords, named, byVector, byPeriod, embedded] = await Promise.all([
    without.has('keyword')
      ? unweighed
      : attempt('keyword', () => matchKeywords(db, reach, unweighed.words, size, limit), unweighed),
    without.has('graph') ? [] : attempt('names', () => matchNames(db, reach, question), []),
    embedding?.then((found) =>
      found ? attempt('vector', () => matchVector(db, reach, found.vector, size, limit), []) : [],
    ) ?? [],
    without.has('time') || question.periods.length === 0
      ? []
      : Promise.resolve(embedding).then((found) =>
          attempt('period', () => matchPeriods(db, reach, found?.vector ?? null, question.periods, limit), []),
        ),
    embedding,
  ]);
  const { words } = keywords;
  const { wanted, seeds } = shortlist(
    { words, byKeyword: keywords.matches, byVector, byPeriod, named },
    reach.spaces,
    limit,
  );

  async function walk(): Promise<Reached[]> {
    const walks = spaces.map((space, place) =>
      spread(
        db,
        projections,
        space,
        sizes[place]!,
        seeds.filter((seed) => seed.place === place),
      ),
    );
    return (await Promise.all(walks)).flat();
  }

  const [listed, reached] = await Promise.all([
    timed('cards', () => loadCards(db, reach, embedded, wanted)),
    without.has('graph') ? [] : attempt('graph', walk, []),
  ]);
  const known = new Set(listed.map(({ serial }) => serial));
  const beyond = reached
    .filter(({ serial, flow }) => !known.has(serial) && flow > LEAST_FLOW)
    .map(({ place, serial }) => ({ place, serial, withNeighbours: false }));
  const hops = await timed('hops', () => loadCards(db, reach, embedded, beyond));
  const cards = [...listed, ...hops.filter(({ serial }) => !known.has(serial))];
  return { question, spaces: reach.spaces, size, words, embedded, cards, named, seeds, reached };
}
