/** Scores each card against the question, and joins each fact to the turn or passage that it came from. */
import type { Card } from './cards.ts';
import type { Gathered } from './gather.ts';
import type { Word } from './match.ts';
import { closeness } from './scale.ts';

export interface Measured extends Card {
  /** The question's words that it has, by their place in the question. */
  has: Set<number>;
  /** BM25, as a share of the best card's. */
  keyword: number;
  /** Its cosine, on the embedder's scale. */
  closeness: number;
  /** The same, from 0 for a middling card to 1 for the best. */
  vector: number;
}

/** What takes one place in a list. */
export interface Result {
  /** The turn or passage, or a fact that has none. */
  main: Measured;
  /** Best match first. */
  facts: Measured[];
}

export const B = { saturation: 0.9, lengthWeight: 0.4, usualLength: 25, span: 1 };

export function resultsOf({ cards, words, scale }: Gathered): Result[] {
  const places = new Map(words.flatMap(({ tokens }, place) => tokens.map((token) => [token, place] as const)));
  const measured = cards.map((card): Measured => {
    const counts = new Map<number, number>();
    for (const token of [...card.speaker, ...card.title, ...card.body]) {
      const place = places.get(token);
      if (place !== undefined) counts.set(place, (counts.get(place) ?? 0) + 1);
    }
    const keyword = bm25(counts, card.body.length, words);
    return { ...card, has: new Set(counts.keys()), keyword, closeness: closeness(card.cosine, scale), vector: 0 };
  });
  const bestKeyword = Math.max(...measured.map(({ keyword }) => keyword), 1e-9);
  const closest = Math.max(...measured.map((card) => card.closeness));
  for (const card of measured) {
    card.keyword /= bestKeyword;
    card.vector = card.cosine === null ? 0 : Math.max(0, 1 - (closest - card.closeness) / B.span);
  }

  const results = new Map<number, Result>();
  for (const card of measured) if (card.origin === null) results.set(card.serial, { main: card, facts: [] });
  for (const card of measured.toSorted((a, b) => b.keyword + b.vector - a.keyword - a.vector)) {
    if (card.origin === null) continue;
    const result = results.get(card.origin);
    if (result) result.facts.push(card);
    else results.set(card.origin, { main: card, facts: [] });
  }
  return [...results.values()];
}

function bm25(counts: Map<number, number>, length: number, words: Word[]): number {
  const damping = B.saturation * (1 - B.lengthWeight + (B.lengthWeight * length) / B.usualLength);
  let score = 0;
  for (const [place, count] of counts) score += (words[place]!.rarity * count) / (count + damping);
  return score;
}

/** The share of the question, by rarity, that these of its words make up. */
export function coverage(places: Iterable<number>, words: Word[]): number {
  let covered = 0;
  for (const place of places) covered += words[place]!.rarity;
  return covered === 0 ? 0 : covered / words.reduce((sum, { rarity }) => sum + rarity, 0);
}
