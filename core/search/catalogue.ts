import type { Runner } from '../../cypher/index.ts';
import { type Card, loadCards, type Wanted } from './cards.ts';
import { type Match, matchKeywords, matchPeriods, matchVector, type Reach, type Word } from './match.ts';
import type { Period } from './period.ts';
import type { Embedded } from './scale.ts';

/** Where one search looks up the memories of its spaces: in Neo4j's indexes, or in this process's copies. */
export interface Catalogue {
  /** How many memories each space has. */
  sizes: number[];
  /** Also weighs each word by its rarity. */
  byKeywords(words: Word[]): Promise<{ words: Word[]; matches: Match[] }>;
  byVector(vector: Float32Array): Promise<Match[]>;
  byPeriods(vector: Float32Array | null, periods: Period[]): Promise<Match[]>;
  /** The cards of those wanted, of their neighbours, and of whatever replaced any of them. */
  cards(embedded: Embedded | null, wanted: Wanted[]): Promise<Card[]>;
}

export function storedCatalogue(db: Runner, reach: Reach, sizes: number[]): Catalogue {
  const size = sizes.reduce((sum, each) => sum + each, 0);
  return {
    sizes,
    byKeywords: (words) => matchKeywords(db, reach, words, size),
    byVector: (vector) => matchVector(db, reach, vector, size),
    byPeriods: (vector, periods) => matchPeriods(db, reach, vector, periods),
    cards: (embedded, wanted) => loadCards(db, reach, embedded, wanted),
  };
}
