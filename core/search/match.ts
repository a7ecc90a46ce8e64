/** The first round of a search: each index names its best matches, and says little else about them. */
import { query, type Runner } from '../../cypher/index.ts';
import { TOKEN_LENGTH, tokenOf } from '../ledger/stored-terms.ts';
import { DAY, type Period } from './period.ts';
import type { Question } from './question.ts';
import type { SearchRequest } from './types.ts';

/** What every query of one search is limited to. */
export interface Reach {
  spaces: string[];
  statuses: readonly string[];
  among: readonly number[] | null;
  /** How many results are asked for. */
  limit: number;
}

/** How many of the best verbatim memories, and of the best facts, a lookup answers. */
export interface Keep {
  keepTurns: number;
  keepFacts: number;
}

export interface Match {
  /** Its space's place in the request. */
  place: number;
  serial: number;
  score: number;
  digest: string;
  /** For a fact: the turn or passage that it came from, and its triples' entities. */
  origin: number | null;
  entities: number[];
}

/** A term of the question, with its token in each space. */
export interface Word {
  term: string;
  tokens: string[];
  /** Inverse document frequency in the searched spaces. */
  rarity: number;
  /** Whether any memory has it. */
  known: boolean;
  /** For a word of a follow-up's topic, which the question itself lacks: its weight there. */
  carried?: number;
}

export interface NamedEntity {
  space: string;
  key: string;
  id: string;
  serial: number;
  links: number;
}

type Row = [number, number, number, string, number | null, number[] | null];
type Matches = { matches: Row[] };

const byVector = query<object, Matches>('search/match-vector');
const byExactVector = query<object, Matches>('search/match-among');
const byPeriod = query<object, Matches>('search/match-period');
const byKeywords = query<object, Matches & { rarities: number[]; frequencies: number[] }>('search/match-keywords');
const byName = query<object, NamedEntity>('search/match-names');

/** Up to this many memories that pass a filter are compared one by one. */
const FEW = 2000;
const MOST_NEIGHBOURS = 5000;
const MOST_HOLDERS = 1000;
const MOST_IN_PERIOD = 300;
const EVERY_HOLDER = 1_000_000;
/** A text of this many terms counts half as much as one of none. */
const HALVING_LENGTH = 80;
export const LENGTH_COST = 1 / (HALVING_LENGTH * (TOKEN_LENGTH + 1));

export function reachOf({ spaces, statuses, among, limit }: SearchRequest): Reach {
  return { spaces: spaces.map(({ id }) => id), statuses, among, limit };
}

export function kept({ limit }: Reach): Keep {
  return { keepTurns: Math.max(100, 2 * limit), keepFacts: Math.max(20, 2 * limit) };
}

export function keptOfPeriods({ limit }: Reach): Keep {
  return { keepTurns: Math.max(15, limit), keepFacts: Math.max(5, limit / 2) | 0 };
}

/** People tell of a day on the days after it. */
export function toldIn({ from, to }: Period): { from: number; to: number } {
  return { from, to: to + 3 * DAY };
}

function matchesIn(rows: Matches[]): Match[] {
  return (rows[0]?.matches ?? []).map(([place, serial, score, digest, origin, entities]) => ({
    place,
    serial,
    score,
    digest,
    origin,
    entities: entities ?? [],
  }));
}

export async function matchVector(db: Runner, reach: Reach, vector: Float32Array, size: number): Promise<Match[]> {
  const keep = kept(reach);
  if (reach.among && reach.among.length <= FEW)
    return matchesIn(await db.run(byExactVector, { ...reach, ...keep, vector }));
  // A filter that passes a tenth of the memories needs ten times the neighbours.
  const widening = Math.max(1, size / (reach.among?.length ?? Infinity));
  const most = Math.min(MOST_NEIGHBOURS, Math.ceil(keep.keepTurns * widening));
  return matchesIn(await db.run(byVector, { ...reach, ...keep, most, vector }));
}

export async function matchPeriods(
  db: Runner,
  reach: Reach,
  vector: Float32Array | null,
  periods: Period[],
): Promise<Match[]> {
  if (periods.length === 0) return [];
  const told = periods.map(toldIn).map(({ from, to }) => ({
    from: new Date(from).toISOString(),
    to: new Date(to).toISOString(),
  }));
  const keep = keptOfPeriods(reach);
  return matchesIn(await db.run(byPeriod, { ...reach, ...keep, vector, periods: told, most: MOST_IN_PERIOD }));
}

export function wordsOf({ terms, topic }: Question, { spaces }: Reach): Word[] {
  return [...terms, ...(topic?.terms.keys() ?? [])].map((term) => ({
    term,
    tokens: spaces.map((space) => tokenOf(space, term)),
    rarity: 1,
    known: true,
    carried: topic?.terms.get(term),
  }));
}

export async function matchKeywords(
  db: Runner,
  reach: Reach,
  words: Word[],
  size: number,
): Promise<{ words: Word[]; matches: Match[] }> {
  if (words.length === 0) return { words, matches: [] };
  const keep = kept(reach);
  const rows = await db.run(byKeywords, {
    ...reach,
    ...keep,
    size,
    words: words.map(({ tokens }) => ({ tokens, lucene: tokens.join(' ') })),
    // Lucene takes 1,024 clauses.
    anyWord: words
      .flatMap(({ tokens }) => tokens)
      .slice(0, 1000)
      .join(' '),
    most: reach.among ? EVERY_HOLDER : MOST_HOLDERS,
    considered: 3 * (keep.keepTurns + keep.keepFacts),
    lengthCost: LENGTH_COST,
  });
  const { rarities, frequencies } = rows[0]!;
  return {
    words: words.map((word, index) => ({ ...word, rarity: rarities[index]!, known: frequencies[index]! > 0 })),
    matches: matchesIn(rows),
  };
}

/** A name that is only part of a longer one in the question is left out. */
export async function matchNames(db: Runner, { spaces }: Reach, { names }: Question): Promise<NamedEntity[]> {
  const found = names.length === 0 ? [] : await db.run(byName, { spaces, keys: names });
  return found.filter(({ key }) => !found.some((other) => other.key !== key && other.key.includes(key)));
}
