/** Decides what bears on a question at all. Scores cannot, since each is a share of the search's best. */
import type { Gathered } from './gather.ts';
import { coverage, type Measured, type Result } from './results.ts';
import type { Features } from './weights.ts';

/** A memory with this share of the question's words is a match whatever it means. */
const MOST_WORDS = 0.7;
/** A long message asks about a few of its words. This many, each in one memory alone, count as much as all of them. */
const TELLING_WORDS = 2.5;
/** What it adds that the question names the memory's speaker, and that it names its time or follows up its topic. */
const NAMED = 0.9;
const POINTED_AT = 0.65;
/**
 * Any two passages of prose are a little alike, and a document's short fact is close to any question that shares
 * a name with it. Documents cover more subjects than one person's talk, so among them chance goes on growing with the
 * space.
 */
const DOCUMENT_HANDICAP = { passage: 0.15, fact: 0.35, perLog: 0.06, largestSize: 20_000 };
/** In a larger space, chance alone brings some memory closer. Past a few hundred, that hardly grows. */
const BAR = { least: 0.4, base: -0.1, perLog: 0.235, largestSize: 500 };
/** A request to look back over what was said is mostly frame, which draws its vector away from its subject. */
const FRAMED = 0.4;
const FAINT_AFFINITY = 0.3;
const CLEAR_AFFINITY = 0.8;
const TRAILING = 0.72;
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
    const pointedAt = speaker.named > 0 ? NAMED : time.period > IN_PERIOD || card.topic > ON_TOPIC ? POINTED_AT : 0;
    // Without a vector, any word in common has to do.
    if (covered >= MOST_WORDS || (card.cosine === null && covered + pointedAt > 0)) return true;
    const framed = question.looksBack && card.has.size > 1 ? FRAMED : 0;
    const handicap = card.role === null ? (card.verbatim ? passage : fact) + crowding : 0;
    return card.affinity + Math.min(1, covered * wordiness) + pointedAt + framed - handicap > bar;
  }

  const good = results.map(({ main, facts }, index) => [main, ...facts].some((card) => isGood(card, features[index]!)));
  if (!good.includes(true)) return good;
  // One with none of the question's words has to come near the best in meaning, and nearer still if that has them all.
  const cards = results.flatMap(({ main, facts }) => [main, ...facts]);
  const whole = cards.filter((card) => coverage(card.has, words) > 0.99 && card.asks < 1);
  const least = Math.max(
    FAINT_AFFINITY,
    ...cards.map(({ affinity }) => TRAILING * Math.min(affinity, CLEAR_AFFINITY)),
    ...whole.map(({ affinity }) => TRAILING * Math.min(affinity, bar + 1)),
  );
  const isMatch = ({ has, affinity, topic }: Measured): boolean => has.size > 0 || topic > ON_TOPIC || affinity > least;
  const replacing = new Set(
    cards.filter(isMatch).flatMap(({ replacements }) => replacements.map(([, current]) => current)),
  );
  return results.map(({ main, facts }, index) => {
    const { graph, context, speaker, time, substance } = features[index]!;
    const matches = [main, ...facts].some((card) => isMatch(card) || replacing.has(card.serial));
    const governs = substance.instructionAhead + substance.preference > 0 && main.affinity > FAINT_AFFINITY;
    return (
      matches ||
      governs ||
      graph.reach > FAINT_REACH ||
      context.reply > 0 ||
      time.period > IN_PERIOD ||
      (whole.length === 0 && good[index]! && speaker.named > 0)
    );
  });
}
