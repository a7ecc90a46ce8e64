/** Decides what bears on a question at all. Scores cannot, since each is a share of the search's best. */
import type { Gathered } from './gather.ts';
import { coverage, type Measured, type Result } from './results.ts';
import type { Features } from './weights.ts';

/** A memory with this share of the question's words is a match whatever it means. */
const MOST_WORDS = 0.7;
/** A long message asks about a few of its words. This many, each in one memory alone, count as much as all of them. */
const TELLING_WORDS = 2.5;
/** What it adds that the question names the memory's speaker, or its time. */
const POINTED_AT = 0.65;
/**
 * Any two passages of prose are a little alike, and a document's short fact is close to any question that shares
 * a name with it. Documents cover more subjects than one person's talk, so among them chance goes on growing with the
 * space.
 */
const DOCUMENT_HANDICAP = { passage: 0.15, fact: 0.35, perLog: 0.06, largestSize: 20_000 };
/** In a larger space, chance alone brings some memory closer. Past a few hundred, that hardly grows. */
const BAR = { least: 0.4, base: -0.1, perLog: 0.235, largestSize: 500 };
const FAINT_AFFINITY = 0.3;
const FAINT_REACH = 0.15;
const IN_PERIOD = 0.5;
const ON_TOPIC = 0.5;

/** For each result, whether it may be returned. None may, unless one of them is a good match. */
export function relevanceOf(results: Result[], features: Features[], { words, question, size }: Gathered): boolean[] {
  // "What do you know about me?" names nothing but whose memories it wants.
  if (question.intent === 'profile') return results.map(() => true);
  const bar = Math.max(BAR.least, BAR.base + BAR.perLog * Math.log(Math.min(size, BAR.largestSize)));
  const { passage, fact, perLog, largestSize } = DOCUMENT_HANDICAP;
  const crowding = perLog * Math.log(Math.max(1, Math.min(size, largestSize) / BAR.largestSize));
  const rarity = words.reduce((sum, word) => sum + word.rarity, 0);
  const wordiness = Math.max(1, rarity / (TELLING_WORDS * Math.log1p(Math.max(size, 1))));

  function isGood(card: Measured, { speaker, time }: Features): boolean {
    const covered = coverage(card.has, words);
    const pointedAt = speaker.named > 0 || time.period > IN_PERIOD || card.topic > ON_TOPIC;
    // Without a vector, any word in common has to do.
    if (covered >= MOST_WORDS || (card.cosine === null && (covered > 0 || pointedAt))) return true;
    const handicap = card.role === null ? (card.verbatim ? passage : fact) + crowding : 0;
    return card.affinity + Math.min(1, covered * wordiness) + (pointedAt ? POINTED_AT : 0) - handicap > bar;
  }

  const good = results.map(({ main, facts }, index) => [main, ...facts].some((card) => isGood(card, features[index]!)));
  if (!good.includes(true)) return good;
  return results.map(({ main, facts }, index) => {
    const { graph, context, time } = features[index]!;
    const matches = [main, ...facts].some(
      ({ has, affinity, topic }) => has.size > 0 || topic > ON_TOPIC || affinity > FAINT_AFFINITY,
    );
    return good[index]! || matches || graph.reach > FAINT_REACH || context.reply > 0 || time.period > IN_PERIOD;
  });
}
