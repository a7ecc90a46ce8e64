/** Decides what a new claim does to the facts already known about its subject. */
import type { Instant } from '../../base/vocabulary.ts';
import { relations } from '../../reading/extract/relations.ts';
import type { Claim as Indexed } from '../../reading/extract/types.ts';
import { describeRelation } from '../../reading/extract/vocabulary.ts';

export interface Claim {
  relation: string;
  /** An entity's id. */
  object: string;
  negated: boolean;
  phase: Indexed['phase'];
  /** When it was said; for a known fact, when it was last said. */
  at: Instant;
  validFrom: Instant | null;
  validTo: Instant | null;
  confidence: number;
}

/** A fact about the claim's subject, whose relation is among the claim's `rivalRelations`. */
export interface Known extends Omit<Claim, 'phase'> {
  id: string;
  /** False once superseded. */
  current: boolean;
}

export type Reconciliation =
  /** `closes` are the facts that it supersedes or retracts. */
  | { op: 'add'; closes: string[] }
  | { op: 'merge'; into: string }
  /** An older statement that arrived late, to be kept as superseded. */
  | { op: 'history'; supersededBy: string }
  /** It cannot be settled: both stay, and a review opens. */
  | { op: 'conflict'; against: string }
  | { op: 'ignore' };

/** A claim that is this much less sure than a fact does not displace it. */
export const DOUBT = 0.25;
/** A change dated this long before a fact was last affirmed is history. A nearer one is taken for a correction. */
const LONG_AGO_MS = 2 * 366 * 86_400_000;

/** A statement reduced to whether its relation holds of its object. */
export interface Stance {
  relation: string;
  object: string;
  holds: boolean;
}

function opposed(a: string, b: string): boolean {
  return describeRelation(a).opposite === b || describeRelation(b).opposite === a;
}

function includes(broad: string, narrow: string): boolean {
  return broad === narrow || describeRelation(narrow).broader === broad;
}

/** The relations, itself among them, whose facts a claim of this relation may repeat or contradict. */
export function rivalRelations(relation: string): string[] {
  const others = [...relations.keys()].filter(
    (other) =>
      other !== relation && (opposed(relation, other) || includes(relation, other) || includes(other, relation)),
  );
  return [relation, ...others];
}

export function contradicts(a: Stance, b: Stance): boolean {
  if (a.holds && b.holds) {
    if (a.object === b.object) return opposed(a.relation, b.relation);
    return a.relation === b.relation && describeRelation(a.relation).values !== 'many';
  }
  if (a.holds === b.holds || a.object !== b.object) return false;
  return a.holds ? includes(b.relation, a.relation) : includes(a.relation, b.relation);
}

/** Whether `a` says all that `b` does: "hates olives" implies "does not like olives". */
export function implies(a: Stance, b: Stance): boolean {
  if (a.object !== b.object) return false;
  if (a.holds && !b.holds) return describeRelation(b.relation).opposite === a.relation && b.relation !== 'dislikes';
  return a.holds === b.holds && a.relation === b.relation;
}

/** Whether the dates that the two give put the claim's time before the fact's. */
function predates(claim: Claim, fact: Known): boolean {
  if (claim.validFrom === null) return false;
  // A start that is the moment of speaking was assumed, not given.
  if (fact.validFrom !== null && fact.validFrom < fact.at) return claim.validFrom < fact.validFrom;
  return claim.phase === 'began' && Date.parse(fact.at) - Date.parse(claim.validFrom) > LONG_AGO_MS;
}

function over({ validTo }: Pick<Claim, 'validTo'>, at: Instant): boolean {
  return validTo !== null && validTo <= at;
}

/** What a claim says, and what each known fact says when the claim is made, oldest first. */
export function stances<Fact extends Known>(
  claim: Claim,
  known: readonly Fact[],
): { ended: boolean; said: Stance; facts: (Fact & Stance)[] } {
  const ended = claim.phase === 'ended' || over(claim, claim.at);
  const said = { relation: claim.relation, object: claim.object, holds: !claim.negated && !ended };
  const facts = known
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map((fact) => {
      // A superseded fact's end was set by its successor, and is no part of what it said.
      const lapsed = over(fact, fact.at) || (fact.current && over(fact, claim.at));
      return { ...fact, holds: !fact.negated && !(fact.current && lapsed) };
    });
  return { ended, said, facts };
}

/** Of two statements with the same `at`, the claim is the newer, since it arrived later. */
export function reconcile(claim: Claim, known: readonly Known[]): Reconciliation {
  const { ended, said, facts } = stances(claim, known);
  const repeated = facts.findLast((fact) => fact.current && implies(fact, said));
  if (repeated) return { op: 'merge', into: repeated.id };

  const earlierSpell = (fact: Known): boolean =>
    ended && fact.validFrom !== null && over(claim, fact.validFrom) && predates(claim, fact);
  const rivals = facts.filter((fact) => contradicts(said, fact) && !earlierSpell(fact));
  const standing = rivals.filter((fact) => fact.current);

  const newer = rivals.find((fact) => fact.at > claim.at);
  if (newer) return { op: 'history', supersededBy: newer.id };

  const later = said.holds ? standing.find((fact) => fact.holds && predates(claim, fact)) : undefined;
  // "I moved there in 2010" tells of the past, but "I have lived there since 2010" denies what came between.
  if (later)
    return claim.phase === 'began' ? { op: 'history', supersededBy: later.id } : { op: 'conflict', against: later.id };

  const fixed = describeRelation(claim.relation).values === 'fixed' && said.holds && claim.phase === 'holds';
  const firmer = standing.find((fact) => (fixed && fact.holds) || fact.confidence - claim.confidence > DOUBT);
  if (firmer) return { op: 'conflict', against: firmer.id };

  const undated = claim.validFrom === null && (claim.validTo === null || claim.validTo === claim.at);
  if (ended && undated && rivals.length > 0 && standing.length === 0) return { op: 'ignore' };

  const weaker = facts.filter((fact) => fact.current && fact.at <= claim.at && implies(said, fact));
  return { op: 'add', closes: [...standing, ...weaker].map((fact) => fact.id) };
}
