/** Running the network. It is a few hundred multiplications, so it runs under the lock, and needs no library. */
import type { Situation } from './situation.ts';
import { type Choice, CHOICES, type Network } from './types.ts';

function layer(units: readonly number[][], inputs: readonly number[]): number[] {
  return units.map((unit) => inputs.reduce((sum, input, index) => sum + input * unit[index]!, unit[inputs.length]!));
}

/** A score for each of `CHOICES`, which is -Infinity for one that is not open. */
export function logits({ hidden, output }: Network, { features, options }: Situation): number[] {
  const scores = layer(output, layer(hidden, features).map(Math.tanh));
  return CHOICES.map((choice, index) => (options[choice] ? scores[index]! : -Infinity));
}

/** The likeliest choice that is open. */
export function choose(network: Network, situation: Situation): Choice {
  const scores = logits(network, situation);
  return CHOICES.filter((choice) => situation.options[choice]).reduce((best, choice) =>
    scores[CHOICES.indexOf(choice)]! > scores[CHOICES.indexOf(best)]! ? choice : best,
  );
}
