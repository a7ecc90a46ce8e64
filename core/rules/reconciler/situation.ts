/** The choice that a claim poses: what may be done about the facts that it contradicts, and the features to choose by. */
import type { Advice, Choice } from '../../base/reconciler.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { describeRelation } from '../../reading/extract/vocabulary.ts';
import { type Claim, contradicts, implies, type Known, type Reconciliation, stances } from '../capture/reconcile.ts';

/** Weights for another version are never used. Raise it with any change to `FEATURES`. */
export const FEATURES_VERSION = 1;

export interface Neighbour extends Known {
  /** How many sources say it. */
  statements: number;
}

export interface Situation {
  features: number[];
  /** What each choice that is open would do. None erases, and none drops the claim. */
  options: Partial<Record<Choice, Reconciliation>>;
  rules: Advice['rules'];
  /** The ids of the facts that some choice would touch. */
  neighbours: string[];
}

interface View {
  claim: Claim;
  ended: boolean;
  /** The contradicted fact that was said last, of those that are current if any is. */
  rival: Neighbour & { holds: boolean };
  contradicted: readonly Neighbour[];
}

const DAY_MS = 86_400_000;

/** How long after `from` it is `to`, on a signed logarithmic scale where a year is about 1. */
function lapse(from: Instant | null, to: Instant | null): number {
  if (from === null || to === null) return 0;
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS;
  return (Math.sign(days) * Math.min(Math.log1p(Math.abs(days)), 9)) / 6;
}

function before(a: Instant | null, b: Instant | null): boolean {
  return a !== null && b !== null && a < b;
}

/** A start that is the moment of speaking was assumed, not given. */
function startOf({ validFrom, at }: Known): Instant | null {
  return before(validFrom, at) ? validFrom : null;
}

/** None reads a name, a word or a relation's identity, and none knows what the rules chose. */
export const FEATURES: Record<string, (view: View) => number | boolean> = {
  negated: ({ claim }) => claim.negated,
  ended: ({ ended }) => ended,
  began: ({ claim }) => claim.phase === 'began',
  dated: ({ claim }) => claim.validFrom !== null,
  doubt: ({ claim }) => 3 * (1 - claim.confidence),
  holdsOne: ({ claim }) => describeRelation(claim.relation).values === 'one',
  holdsForLife: ({ claim }) => describeRelation(claim.relation).values === 'fixed',
  severalCurrent: ({ contradicted }) => contradicted.filter(({ current }) => current).length > 1,
  anySaidLater: ({ claim, contradicted }) => contradicted.some(({ at }) => at > claim.at),
  rivalCurrent: ({ rival }) => rival.current,
  rivalHolds: ({ rival }) => rival.holds,
  rivalDated: ({ rival }) => startOf(rival) !== null,
  rivalDoubt: ({ rival }) => 3 * (1 - rival.confidence),
  rivalStatements: ({ rival }) => Math.min(Math.log(rival.statements), 2) / 2,
  sameObject: ({ claim, rival }) => claim.object === rival.object,
  saidApart: ({ claim, rival }) => lapse(rival.at, claim.at),
  startsBeforeRivalSaid: ({ claim, rival }) => before(claim.validFrom, rival.at),
  startsBeforeRivalStarts: ({ claim, rival }) => before(claim.validFrom, startOf(rival)),
  startFromRivalSaid: ({ claim, rival }) => lapse(rival.at, claim.validFrom),
  endsBeforeRivalSaid: ({ claim, rival }) => before(claim.validTo, rival.at),
  endsBeforeRivalStarts: ({ claim, rival }) => before(claim.validTo, rival.validFrom),
};

const READERS = Object.values(FEATURES);

/**
 * Null where there is nothing to choose: the claim repeats a fact, or contradicts none that is current or was said
 * later. `ruling` is the rules' own, and is what their choice does.
 */
export function situationOf(claim: Claim, known: readonly Neighbour[], ruling: Reconciliation): Situation | null {
  if (ruling.op === 'merge' || ruling.op === 'ignore') return null;
  const { ended, said, facts } = stances(claim, known);
  const contradicted = facts.filter((fact) => contradicts(said, fact) && (fact.current || fact.at > claim.at));
  const standing = contradicted.filter(({ current }) => current);
  const rival = standing.at(-1) ?? contradicted.at(-1);
  if (!rival) return null;

  const weaker = facts.filter((fact) => fact.current && fact.at <= claim.at && implies(said, fact));
  const closing = said.holds ? 'UPDATE' : 'DELETE';
  const options: Situation['options'] = { NOOP: { op: 'history', supersededBy: rival.id } };
  if (standing.length > 0) options[closing] = { op: 'add', closes: [...standing, ...weaker].map(({ id }) => id) };
  // Beside a fact that has already lapsed, to add is to update.
  if (standing.length === 0 || standing.some(({ holds, negated }) => holds || negated)) {
    options.ADD = { op: 'add', closes: [] };
  }

  let rules: Situation['rules'] = 'CONFLICT';
  if (ruling.op !== 'conflict') {
    rules = ruling.op === 'history' ? 'NOOP' : ruling.closes.length > 0 ? closing : 'ADD';
    options[rules] = ruling;
  }
  const view = { claim, ended, rival, contradicted };
  const neighbours = [...new Set([...contradicted, ...weaker].map(({ id }) => id))];
  return { features: READERS.map((read) => Number(read(view))), options, rules, neighbours };
}
