/** Orders by time what is said about one thing. Pure. */
import type { Gathered } from './gather.ts';
import type { Question } from './question.ts';
import { add, bestFirst, type Ranked, scoreOf } from './rank.ts';
import type { Measured } from './results.ts';

const OUTDATED_COST = 0.5;
const ENDED_COST = 2;
const MARGIN = 0.01;
/** How far down a later statement may stand, and how much worse it may match, to be put first. */
const LATER = { places: 5, score: 5, vector: 0.45 };

/** Puts what holds now above what it replaced, which it is at least as relevant as. A question about the past has
 * only its corrections put first, since what an edit corrected never held. */
export function preferCurrent(ranked: Ranked[], tense: Question['tense']): Ranked[] {
  const holders = new Map<number, Ranked>();
  for (const each of ranked.toReversed()) {
    for (const { serial } of [each.result.main, ...each.result.facts]) holders.set(serial, each);
  }
  const outdated = ranked.filter(
    ({ shown }) => shown.outdated && (tense !== 'past' || shown.replacements.some(([old, current]) => old === current)),
  );
  for (const old of outdated) add(old, 'validity', -OUTDATED_COST);
  // "I used to work at…" is true as it stands and so has no mark, but it does not answer a question about now.
  for (const each of ranked) {
    if (tense === 'now' && !each.shown.outdated && each.result.facts[0]?.outdated) add(each, 'validity', -ENDED_COST);
  }
  for (const old of outdated) {
    for (const [, serial] of old.shown.replacements) {
      const current = holders.get(serial);
      if (current && current !== old) add(current, 'validity', Math.max(0, scoreOf(old) + MARGIN - scoreOf(current)));
    }
  }
  return bestFirst(ranked);
}

/** Of two statements on one thing that both stand, puts the later first. Reconciling keeps both where it is unsure. */
export function preferLater(ranked: Ranked[], { words, question }: Pick<Gathered, 'words' | 'question'>): Ranked[] {
  const [best, ...rest] = ranked.filter(({ echo }) => !echo).slice(0, LATER.places);
  if (!best || best.shown.role === null || question.tense === 'past') return ranked;
  const asked = new Set(words.flatMap(({ tokens }) => tokens));
  const statementOf = ({ facts, shown }: Ranked): Measured => facts[0] ?? shown;
  /** What a fact says before it comes to the question's words: whom or what it is about. */
  const subjectOf = ({ verbatim, body }: Measured): string =>
    verbatim
      ? 'unknown'
      : body
          .slice(
            0,
            Math.max(
              0,
              body.findIndex((token) => asked.has(token)),
            ),
          )
          .join();
  const first = statementOf(best);
  const later = rest.filter((each) => {
    const other = statementOf(each);
    return (
      (other.at - first.at || other.serial - first.serial) > 0 &&
      other.role === first.role &&
      other.speaker.join() === first.speaker.join() &&
      !other.outdated &&
      other.asks === 0 &&
      first.has.size > 0 &&
      [...first.has].every((place) => other.has.has(place)) &&
      subjectOf(other) === subjectOf(first) &&
      other.vector >= first.vector - LATER.vector &&
      scoreOf(each) >= scoreOf(best) - LATER.score
    );
  });
  const latest = later.sort((a, b) => statementOf(b).at - statementOf(a).at || b.shown.serial - a.shown.serial)[0];
  if (!latest) return ranked;
  add(latest, 'validity', scoreOf(best) + MARGIN - scoreOf(latest));
  return bestFirst(ranked);
}
