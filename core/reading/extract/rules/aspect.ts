/** What a verb's tense and aspect make of a relation: whether it holds, began, has ended, or is a passing event. */
import { relations } from '../relations.ts';
import type { Claim } from '../types.ts';
import type { Predicate, Statement } from './finding.ts';

export type Phase = Claim['phase'];

export function inPhase(found: readonly Predicate[], phase: Phase): Predicate[] {
  return found.map((one) => ({ phase, ...one }));
}

export function denied(found: readonly Predicate[]): Predicate[] {
  return found.map((one) => ({ negated: true, ...one }));
}

/** Whether the clause says "since", "for" or "always", which make "have lived" reach the present. */
export function lasts(statement: Statement): boolean {
  return statement.has(/^always$/) || statement.times.some(({ role }) => role === 'since' || role === 'for');
}

/** Null where the clause tells of a passing event. */
export function phaseOf(statement: Statement, relation: string): Phase | null {
  const { verb, times } = statement;
  const { past = 'event', ongoing = false } = relations.get(relation) ?? {};
  if (verb.shift) return verb.shift === 'began' ? 'began' : 'ended';
  if (past === 'holds')
    return verb.progressive || (relation === 'visited' && verb.tense === 'present') ? null : 'holds';
  const brief = statement.has(/^temporarily$/) || times.some((when) => when.brief && when.role !== 'since');
  const passing = brief && relation !== 'staying_in';
  if (verb.tense === 'past') {
    if (relation === 'likes' && statement.has(/^(?:always|never)$/)) return 'holds';
    return past === 'ended' && !passing && !verb.negated ? 'ended' : null;
  }
  if (verb.tense === 'perfect' && !verb.progressive)
    return lasts(statement) || (verb.negated && relation === 'likes') ? 'holds' : null;
  if (passing && relation !== 'works_on') return null;
  if (verb.tense === 'perfect') return verb.negated ? null : 'holds';
  return verb.progressive && !ongoing ? null : 'holds';
}
