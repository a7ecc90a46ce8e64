/** Asks the weights about a new fact, and decides how much of their advice is taken. Pure. */
import type { Draft } from '../../base/events.ts';
import type { Advice, WeightsState } from '../../base/reconciler.ts';
import type { Memory } from '../../base/records.ts';
import type { Ruling, SpaceState } from '../capture/standing.ts';
import { choose } from './network.ts';
import { situationOf } from './situation.ts';

export interface Counsel {
  /** What is to be carried out. */
  rulings: Ruling[];
  /** Whether the weights changed any of them. */
  changed: boolean;
  /** The events that record each choice, once the fact has entered by the event `cause`. */
  events: (cause: Draft) => Draft[];
}

function isProtected({ state }: Memory): boolean {
  return state.core || state.pinned || state.kind === 'SYSTEM';
}

/** For a fact that policy lets in, and that repeats no other. With no `weights`, the rules' `rulings` stand. */
export function advise(
  { context: { journal, policy }, space }: SpaceState,
  weights: WeightsState | null,
  fact: Memory,
  rulings: readonly Ruling[],
): Counsel {
  const { use } = policy.reconciler;
  const given: { data: Advice; concerns: string[] }[] = [];
  const taken = rulings.map((ruling): Ruling => {
    if (!ruling.triple) return ruling;
    const { claim, rivals, triple, phase } = ruling;
    const situation = weights && situationOf(claim, rivals, ruling);
    if (use === 'rules' || !weights || !situation) return ruling;
    const { rules, options, neighbours } = situation;
    const learned = choose(weights.network, situation);

    let overruled: Advice['overruled'] = null;
    if (rules === 'CONFLICT') overruled = 'CONFLICT';
    else if (learned !== rules && [fact, ...neighbours.map((id) => journal.get('memory', id))].some(isProtected)) {
      overruled = 'PROTECTED';
    }
    given.push({ data: { weights: weights.hash, use, rules, learned, overruled }, concerns: [fact.id, ...neighbours] });
    const stands = use === 'shadow' || overruled !== null || learned === rules;
    return stands ? ruling : { ...options[learned]!, claim, rivals, triple, phase };
  });
  return {
    rulings: taken,
    changed: taken.some((ruling, index) => ruling !== rulings[index]),
    events: (cause) =>
      given.map(({ data, concerns }) => {
        const type = data.rules === data.learned ? 'reconciler.agreed' : 'reconciler.differed';
        return { type, space, cause, data, concerns };
      }),
  };
}
