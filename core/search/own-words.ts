/** The "I" of a pasted letter is not the user. Pure. */
import { add, bestFirst, type Ranked, scoreOf } from './rank.ts';

const MARGIN = 0.02;

/** For a question about the user: puts what they said of themselves above a pasted text that has no more of its words. */
export function preferOwnWords(ranked: Ranked[]): Ranked[] {
  const pasted = ranked.filter(({ shown, facts }) => shown.pasted && facts.every(({ has }) => has.size === 0));
  for (const each of pasted) {
    const own = ranked.find(({ facts }) =>
      facts.some(
        ({ role, outdated, has }) => role === 'USER' && !outdated && [...each.shown.has].every((word) => has.has(word)),
      ),
    );
    if (own) add(each, 'speaker', Math.min(0, scoreOf(own) - MARGIN - scoreOf(each)));
  }
  return pasted.length > 0 ? bestFirst(ranked) : ranked;
}
