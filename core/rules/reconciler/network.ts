/** Running the network. It is a few hundred multiplications, so it runs under the lock, and needs no library. */
import { type Choice, CHOICES, type Network } from '../../base/reconciler.ts';
import type { Situation } from './situation.ts';

function layer(units: readonly number[][], inputs: readonly number[]): number[] {
  return units.map((unit) => inputs.reduce((sum, input, index) => sum + input * unit[index]!, unit[inputs.length]!));
}

export function hiddenUnits({ hidden }: Network, { features }: Situation): number[] {
  return layer(hidden, features).map(Math.tanh);
}

/** A score for each of `CHOICES`, which is -Infinity for one that is not open. */
export function logits(network: Network, situation: Situation, units = hiddenUnits(network, situation)): number[] {
  const scores = layer(network.output, units);
  return CHOICES.map((choice, index) => (situation.options[choice] ? scores[index]! : -Infinity));
}

/** The likeliest choice that is open. */
export function choose(network: Network, situation: Situation): Choice {
  const scores = logits(network, situation);
  return CHOICES.filter((choice) => situation.options[choice]).reduce((best, choice) =>
    scores[CHOICES.indexOf(choice)]! > scores[CHOICES.indexOf(best)]! ? choice : best,
  );
}
