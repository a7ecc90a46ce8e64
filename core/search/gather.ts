/** Runs the queries of one search, as many at once as can be, and notes what failed and how long each stage took. */
import type { Runner } from '../../cypher/index.ts';
import type { Card } from './cards.ts';
import { type Catalogue, storedCatalogue } from './catalogue.ts';
import { copiedCatalogue, type Copies } from './copies/index.ts';
import { matchNames, type NamedEntity, type Reach, reachOf, type Word, wordsOf } from './match.ts';
import type { Projections } from './projections.ts';
import type { Question } from './question.ts';
import type { Embedded } from './scale.ts';
import { type Seed, seedsOf, shortlist, startsOf } from './shortlist.ts';
import { type Reached, spread } from './spread.ts';
import type { Stages } from './stages.ts';
import type { SearchedSpace, SearchRequest, Signal } from './types.ts';

export interface Sources {
  db: Runner;
  embed(text: string): Promise<Embedded>;
  sizeOf(space: SearchedSpace): Promise<number>;
  copies: Copies;
  projections: Projections;
  without: ReadonlySet<Signal>;
}

/** All that the ranking rests on. */
export interface Gathered {
  question: Question;
  spaces: string[];
  size: number;
  /** The question's own, and those of a follow-up's topic. */
  words: Word[];
  carried: Word[];
  embedded: Embedded | null;
  cards: Card[];
  named: NamedEntity[];
  seeds: Seed[];
  reached: Reached[];
}

const LEAST_FLOW = 0.0002;
const LITTLE = 300;

async function catalogueFor(sources: Sources, request: SearchRequest, reach: Reach): Promise<Catalogue> {
  const { spaces, settled = 0 } = request;
  const copies = await sources.copies.current(spaces, settled);
  if (copies) return copiedCatalogue(sources.db, reach, copies);
  const sizes = await Promise.all(spaces.map(sources.sizeOf));
  sources.copies.missed(spaces, sizes, settled);
  return storedCatalogue(sources.db, reach, sizes);
}

export async function gather(
  sources: Sources,
  request: SearchRequest,
  question: Question,
  stages: Stages,
): Promise<Gathered> {
  const { db, projections, without } = sources;
  const { attempt, timed } = stages;
  const { limit, spaces } = request;
  const reach = reachOf(request);
  const embedding = without.has('vector')
    ? null
    : attempt<Embedded | null>('embed', () => sources.embed(question.gist), null);
  const catalogue = await timed('catalogue', () => catalogueFor(sources, request, reach));
  const { sizes } = catalogue;
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const unweighed = { words: wordsOf(question, reach), matches: [] };

  const [keywords, byVector, byPeriod, embedded] = await Promise.all([
    without.has('keyword') ? unweighed : attempt('keyword', () => catalogue.byKeywords(unweighed.words), unweighed),
    embedding?.then((found) => (found ? attempt('vector', () => catalogue.byVector(found.vector), []) : [])) ?? [],
    without.has('time') || question.periods.length === 0
      ? []
      : Promise.resolve(embedding).then((found) =>
          attempt('period', () => catalogue.byPeriods(found?.vector ?? null, question.periods), []),
        ),
    embedding,
  ]);
  const words = keywords.words.filter(({ carried }) => carried === undefined);
  const carried = keywords.words.slice(words.length);
  const matches = { byKeyword: keywords.matches, byVector, byPeriod };
  const [wanted, starts] = [shortlist(matches, limit), startsOf(matches)];
  const listed = await timed('cards', () => catalogue.cards(embedded, wanted));
  const matched = { question, spaces: reach.spaces, size, words, carried, embedded };
  if (without.has('graph') || !isWorthWalking(matched, listed, starts))
    return { ...matched, cards: listed, named: [], seeds: [], reached: [] };

  const named = await attempt('names', () => matchNames(db, reach, question), []);
  const seeds = seedsOf(starts, named, words, reach.spaces);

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

  const reached = await attempt('graph', walk, []);
  const known = new Set(listed.map(({ serial }) => serial));
  const beyond = reached
    .filter(({ serial, flow }) => !known.has(serial) && flow > LEAST_FLOW)
    .map(({ place, serial }) => ({ place, serial, withNeighbours: false }));
  const hops = await timed('hops', () => catalogue.cards(embedded, beyond));
  const cards = [...listed, ...hops.filter(({ serial }) => !known.has(serial))];
  return { ...matched, cards, named, seeds, reached };
}

/**
 * The walk costs more than the rest of a search. It always pays among documents. In talk it finds nothing more unless a
 * question takes two steps: no one memory has all of its words, and either little has been said, or a fact names what
 * the question only describes.
 */
function isWorthWalking(
  { question, words, size }: Pick<Gathered, 'question' | 'words' | 'size'>,
  cards: readonly Card[],
  starts: readonly Seed[],
): boolean {
  if (
    cards.some(
      ({ role, serial }) => role === null && starts.some((start) => start.kind === 'memory' && start.serial === serial),
    )
  )
    return true;
  const has = (card: Card, { tokens }: Word): boolean =>
    [card.speaker, card.body].some((some) => some.includes(tokens[card.place]!));
  if (cards.some((card) => card.asks < 1 && words.every((word) => has(card, word)))) return false;
  const owned = words.filter(({ term }) => question.owned.includes(term));
  return (
    size <= LITTLE ||
    cards.some(
      (card) => !card.verbatim && card.names > 0 && card.body.length <= 5 && owned.some((word) => has(card, word)),
    )
  );
}
