/** Playing an episode: claims change a small store as they would a space, and questions are answered out of it. */
import type { Choice } from '../../../base/reconciler.ts';
import { describeRelation } from '../../../reading/extract/vocabulary.ts';
import { holdsMany } from '../../../rules/capture/known-facts.ts';
import { type Claim, reconcile, type Reconciliation } from '../../../rules/capture/reconcile.ts';
import { type Neighbour, type Situation, situationOf } from '../../../rules/reconciler/situation.ts';

export interface Check {
  relation: string;
  object: string;
  /** Whether the store must affirm it and not deny it, must not affirm it, must deny it, or must not deny it. */
  truth: 'holds' | 'lacks' | 'denied' | 'undenied';
}

/** A question, such as "where does she live?", is answered correctly when all of its checks pass. */
export type Step = { claim: Claim } | { question: Check[] };

/** All of it is about one subject. */
export interface Episode {
  known: Neighbour[];
  steps: Step[];
}

/** Null leaves it to the rules. A chooser sees no question and no truth. */
export type Chooser = (situation: Situation) => Choice | null;

export interface Stored extends Neighbour {
  /** Whether its status would be ACTIVE. */
  active: boolean;
}

export function play({ known, steps }: Episode, chooser: Chooser): { asked: number; right: number; store: Stored[] } {
  const store = known.map((fact) => ({ ...fact, active: fact.current }));
  let asked = 0;
  let right = 0;
  for (const step of steps) {
    if ('question' in step) {
      asked += 1;
      if (step.question.every((check) => passes(store, check))) right += 1;
      continue;
    }
    const met = metBy(step.claim, store);
    const ruling = reconcile(step.claim, met);
    const situation = situationOf(step.claim, met, ruling);
    const choice = situation && chooser(situation);
    apply(store, step.claim, (choice && situation.options[choice]) ?? ruling);
  }
  return { asked, right, store };
}

/** Of the facts that were replaced before it was said, a claim meets only the last, as in `KnownFacts`. */
function metBy({ at }: Claim, store: readonly Stored[]): Stored[] {
  const slotOf = ({ relation, object }: Stored): string => (holdsMany(relation) ? `${relation} ${object}` : relation);
  const replaced = store.filter(({ current }) => !current).sort((a, b) => a.at.localeCompare(b.at));
  const last = new Map(replaced.map((fact) => [slotOf(fact), fact]));
  return store.filter((fact) => fact.current || fact.at > at || last.get(slotOf(fact)) === fact);
}

/** Does to the store what `decideFact` does to a space. A test holds the two to the same facts. */
function apply(store: Stored[], claim: Claim, ruling: Reconciliation): void {
  if (ruling.op === 'ignore') return;
  const find = (id: string): Stored => store.find((fact) => fact.id === id)!;
  if (ruling.op === 'merge') {
    const twin = find(ruling.into);
    twin.statements += 1;
    twin.confidence = Math.max(twin.confidence, claim.confidence);
    twin.validFrom ??= claim.validFrom;
    if (claim.at > twin.at) twin.at = claim.at;
    return;
  }

  const { phase, ...said } = claim;
  const lapsed = phase === 'ended' && !claim.negated;
  const fact = { ...said, id: String(store.length), statements: 1, current: true, active: !lapsed };
  if (lapsed) fact.validTo ??= claim.at;
  if (ruling.op === 'history') {
    const successor = find(ruling.supersededBy);
    successor.validFrom ??= successor.at;
    fact.current = fact.active = false;
  } else if (ruling.op === 'add' && ruling.closes.length > 0) {
    if (!lapsed) fact.validFrom ??= claim.at;
    for (const old of ruling.closes.map(find)) if (old.active) old.current = old.active = false;
  }
  store.push(fact);
}

function passes(store: readonly Stored[], { relation, object, truth }: Check): boolean {
  const { opposite, broader } = describeRelation(relation);
  const facts = store.filter((fact) => fact.active && fact.object === object);
  const affirmed = facts.some((fact) => fact.relation === relation && !fact.negated);
  const denied = facts.some((fact) =>
    fact.negated ? fact.relation === relation || fact.relation === broader : fact.relation === opposite,
  );
  return { holds: affirmed && !denied, lacks: !affirmed, denied: denied && !affirmed, undenied: !denied }[truth];
}
