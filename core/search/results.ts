/** Scores each card against the question, and joins each fact to the turn or passage that it came from. */
import type { Card } from './cards.ts';
import type { Gathered } from './gather.ts';
import type { Word } from './match.ts';
import type { Question } from './question.ts';
import { affinityTo } from './scale.ts';

export interface Measured extends Card {
  /** The question's words that it has, by their place in the question. */
  has: Set<number>;
  /** BM25, as a share of the best card's. */
  keyword: number;
  /** The same for a turn, less the speakers' names, and with length counting for more. */
  wording: number;
  /** How related it is in meaning, whatever the other cards: about 0 for not at all, and 1 for an answer. */
  affinity: number;
  /** Its cosine: 1 for the best card's, and 0 where it is below that by the embedder's whole gap. */
  vector: number;
  /** How much of a follow-up's topic it names, as a share of the best card's. */
  topic: number;
}

/** What takes one place in a list. */
export interface Result {
  /** The turn or passage, or a fact that has none. */
  main: Measured;
  /** Best match first. */
  facts: Measured[];
}

const BM25 = { saturation: 0.9, lengthWeight: 0.4, usualLength: 25 };
const BM25_OF_TALK = { saturation: 1.2, lengthWeight: 0.8, usualLength: 15 };

export function resultsOf({ cards, words, carried, question, embedded }: Gathered): Result[] {
  const affinityOf = embedded && affinityTo(embedded);
  const places = new Map(words.flatMap(({ tokens }, place) => tokens.map((token) => [token, place] as const)));
  const topical = lessSpeakers(words, question);
  const earlier = new Set(cards.filter(({ id }) => question.topic?.turns.has(id)).map(({ serial }) => serial));
  function topicOf(card: Card): number {
    if (carried.length === 0) return 0;
    const has = ({ tokens }: Word): boolean =>
      [card.title, card.body].some((some) => some.includes(tokens[card.place]!));
    // The turns that a topic was read from have all of it, and count only if they have some of the question too.
    if (earlier.has(card.origin ?? card.serial) && !words.some(has)) return 0;
    return Math.min(
      1,
      carried.reduce((sum, word) => sum + (has(word) ? word.carried! : 0), 0),
    );
  }
  const measured = cards.map((card): Measured => {
    const counts = new Map<number, number>();
    for (const token of card.speaker.concat(card.title, card.body)) {
      const place = places.get(token);
      if (place !== undefined) counts.set(place, (counts.get(place) ?? 0) + 1);
    }
    const keyword = bm25(counts, card.body.length, words, BM25);
    const wording = bm25(counts, card.body.length, topical, BM25_OF_TALK);
    const affinity = affinityOf && card.cosine !== null ? affinityOf(card.cosine, card.typicality) : 0;
    return { has: new Set(counts.keys()), keyword, wording, affinity, vector: 0, topic: topicOf(card), ...card };
  });
  const bestTopic = Math.max(...measured.map(({ topic }) => topic), 1e-9);
  const bestKeyword = Math.max(...measured.map(({ keyword }) => keyword), 1e-9);
  // Facts are short, which brings them closer. Measured against them, all turns and passages would look alike.
  const mains = measured.filter(({ origin }) => origin === null);
  const closest = Math.max(...(mains.length > 0 ? mains : measured).map(({ cosine }) => cosine ?? -1));
  const bestWording = Math.max(...mains.map(({ wording }) => wording), 1e-9);
  for (const card of measured) {
    card.wording = Math.min(card.wording / bestWording, 1.5);
    card.keyword /= bestKeyword;
    card.topic /= bestTopic;
    if (embedded && card.cosine !== null) card.vector = Math.max(0, 1 - (closest - card.cosine) / embedded.scale.gap);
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

/** A speaker's name says whose words are wanted, and not what about. */
export function lessSpeakers(words: Word[], { speakers }: Question): Word[] {
  return words.map((word) => (speakers.some((terms) => terms.includes(word.term)) ? { ...word, rarity: 0 } : word));
}

function bm25(
  counts: Map<number, number>,
  length: number,
  words: Word[],
  { saturation, lengthWeight, usualLength }: typeof BM25,
): number {
  const damping = saturation * (1 - lengthWeight + (lengthWeight * length) / usualLength);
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

/** Whether a turn asks what the question asks, and says next to nothing else. */
export function isEcho(
  { verbatim, role, asks, body, place }: Card,
  question: Question,
  words: readonly Word[],
): boolean {
  if (!verbatim || role === null || asks <= 0.5 || !question.asks) return false;
  const own = new Set(words.map(({ tokens }) => tokens[place]));
  const said = new Set(body);
  const shared = [...said].filter((token) => own.has(token)).length;
  return shared >= 0.75 * own.size && said.size - shared <= question.framing + shared / 4;
}
