/** When a fact holds, by the times that its clause names. */
import type { When } from '../english/tokens.ts';
import type { Instant } from '../../../base/vocabulary.ts';
import type { VerbGroup } from '../english/verbs.ts';
import type { Candidate } from '../types.ts';
import type { Placed } from './finding.ts';

export type Period = Pick<Candidate, 'validFrom' | 'validTo'>;

/** How long a stay lasts when no end is given. */
const STAY_MS = 7 * 86_400_000;

/** The stated end of what holds now: "until Friday", "this month only", "I'm away for two weeks". */
function endOf(times: readonly When[], verb: VerbGroup | null): Instant | null {
  const now = verb?.tense === 'present';
  const passing = now && (verb.progressive || verb.lemma === 'be' || verb.modal === 'will');
  const bound = times.find(
    ({ role, limit, only }) => role === 'until' || (limit && (only ? now : passing && role === 'for')),
  );
  const spell =
    now && verb.progressive
      ? times.find(
          ({ limit, role, date }) =>
            limit && role === 'at' && date && Date.parse(limit) - Date.parse(date) > 86_400_000,
        )
      : undefined;
  return (bound?.role === 'until' ? bound.date : (bound ?? spell)?.limit) ?? null;
}

export function periodOf(
  found: readonly Placed[],
  inClause: readonly When[],
  verb: VerbGroup | null,
  at: Instant,
): Period {
  const { times = [], phase = 'holds', relation = '', negated = false } = found[0] ?? {};
  const all = [...new Set([...inClause, ...times])];
  const date = (...wanted: string[]): Instant | null =>
    all.find(({ role, date, side }) => date && side !== 'future' && wanted.includes(role))?.date ?? null;
  const until = endOf(all, verb);
  if (relation === 'staying_in') {
    const stay = all.find(({ limit }) => limit)?.limit;
    return { validFrom: null, validTo: until ?? stay ?? new Date(Date.parse(at) + STAY_MS).toISOString() };
  }
  if (phase === 'ended') {
    // "I left in 2020" dates the end, and "I lived there in 2020" the time itself.
    const end = until ?? (negated ? date('at', 'since') : all.find((when) => when.end)?.end) ?? at;
    return { validFrom: until || !negated ? date('at') : null, validTo: end < at ? end : at };
  }
  if (/^born_|^due_on$|^favourite_/.test(relation)) return { validFrom: null, validTo: null };
  // In "the exam is on Friday" and "we deploy on Friday", the date is what is said, and not since when it holds.
  const dated =
    verb?.tense !== 'present' || (phase === 'began' && verb.lemma !== 'be' && all.some(({ side }) => side === 'past'));
  const lasting = verb?.tense === 'perfect' ? ['for'] : [];
  return { validFrom: negated ? date('since') : date('since', ...(dated ? ['at', ...lasting] : [])), validTo: until };
}
