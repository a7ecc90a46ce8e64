/** Answers a search's lookups from copies, as the queries in `cypher/search` do from the indexes, but exactly. */
import type { Runner } from '../../../cypher/index.ts';
import { dot, unit } from '../../models/vectors.ts';
import { type Card, loadCards } from '../cards.ts';
import type { Catalogue } from '../catalogue.ts';
import { type Keep, kept, keptOfPeriods, LENGTH_COST, type Match, type Reach, toldIn } from '../match.ts';
import type { Copy, Entry } from './copy.ts';

interface Scored {
  entry: Entry;
  place: number;
  score: number;
}

export function copiedCatalogue(db: Runner, reach: Reach, copies: Copy[]): Catalogue {
  const sizes = copies.map(({ entries }) => entries.size);
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const among = reach.among && new Set(reach.among);
  const inReach = (entry: Entry | undefined): entry is Entry =>
    entry !== undefined && entry.length > 0 && reach.statuses.includes(entry.status);

  function originOf({ origins }: Entry, place: number): number | null {
    return origins.find((serial) => reach.statuses.includes(copies[place]!.entries.get(serial)?.status ?? '')) ?? null;
  }

  function best(
    keep: Keep,
    candidates: (copy: Copy, place: number) => Iterable<Entry>,
    scoreOf: (entry: Entry) => number | null,
  ): Match[] {
    const [turns, facts] = [leaders(keep.keepTurns), leaders(keep.keepFacts)];
    for (const [place, copy] of copies.entries()) {
      for (const entry of candidates(copy, place)) {
        const score = inReach(entry) && (among?.has(entry.card.serial) ?? true) ? scoreOf(entry) : null;
        if (score !== null) (entry.card.verbatim ? turns : facts).offer(entry, place, score);
      }
    }
    return [...turns.list(), ...facts.list()].map(({ entry, place, score }) => {
      const { serial, digest } = entry.card;
      return { place, serial, score, digest, origin: originOf(entry, place), entities: entry.entities };
    });
  }

  const all = (copy: Copy): Iterable<Entry> => copy.entries.values();

  return {
    sizes,
    async byKeywords(unweighed) {
      const weights = copies.map(() => new Map<Entry, number>());
      const words = unweighed.map((word) => {
        const holders = copies.map((copy, place) => copy.holders.get(word.tokens[place]!) ?? new Set<Entry>());
        const frequency = holders.reduce((sum, some) => sum + some.size, 0);
        const rarity = Math.log((size + 1) / (frequency + 0.5));
        for (const [place, weight] of weights.entries()) {
          for (const entry of holders[place]!) weight.set(entry, (weight.get(entry) ?? 0) + rarity);
        }
        return { ...word, rarity, known: frequency > 0 };
      });
      let weight: Map<Entry, number>;
      const matches = best(
        kept(reach),
        (_, place) => (weight = weights[place]!).keys(),
        (entry) => weight.get(entry)! / (1 + entry.length * LENGTH_COST),
      );
      return { words, matches };
    },
    byVector: async (query) => best(kept(reach), all, ({ vector }) => vector && dot(vector, query)),
    async byPeriods(query, periods) {
      const told = periods.map(toldIn);
      return best(keptOfPeriods(reach), all, ({ card: { at }, vector }) => {
        if (!told.some(({ from, to }) => at >= from && at < to)) return null;
        return vector && query ? dot(vector, query) : 0;
      });
    },
    async cards(embedded, wanted) {
      const found = new Map<Entry, number>();
      for (const { place, serial, withNeighbours } of wanted) {
        const copy = copies[place]!;
        const entry = copy.entries.get(serial);
        const near = entry && withNeighbours ? copy.beside(entry).flatMap((next) => [next, ...copy.beside(next)]) : [];
        for (const each of [entry, ...near]) if (inReach(each)) found.set(each, place);
      }
      const anyQuestion = embedded && unit(embedded.scale.anyQuestion);
      const cards = [...found].map(([entry, place]): Card => {
        const { card, vector } = entry;
        const cosine = vector && embedded && dot(vector, embedded.vector);
        if (vector && anyQuestion) card.typicality ||= dot(vector, anyQuestion);
        return Object.assign({ ...card }, { place, origin: originOf(entry, place), cosine });
      });
      // What replaced a memory can change without a change to that memory, so it is read anew.
      const outdated = cards
        .filter((card) => card.outdated)
        .map(({ place, serial }) => ({ place, serial, withNeighbours: false }));
      const replaced = await loadCards(db, reach, embedded, outdated);
      return [...new Map([...cards, ...replaced].map((card) => [card.serial, card])).values()];
    },
  };
}

/** Keeps the `most` best of what it is offered. A text said many times over keeps its latest two places. */
function leaders(most: number): { offer(entry: Entry, place: number, score: number): void; list(): Scored[] } {
  let leading: Scored[] = [];
  let least = -Infinity;

  function list(): Scored[] {
    const copies = new Map<string, number>();
    leading = leading
      .sort((a, b) => b.score - a.score || b.entry.card.serial - a.entry.card.serial)
      .filter(
        ({ entry: { card } }) => copies.set(card.digest, (copies.get(card.digest) ?? 0) + 1).get(card.digest)! <= 2,
      )
      .slice(0, most);
    least = leading[most - 1]?.score ?? least;
    return leading;
  }

  return {
    list,
    offer(entry, place, score) {
      if (score >= least && leading.push({ entry, place, score }) > 3 * most) list();
    },
  };
}
