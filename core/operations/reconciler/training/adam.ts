/** The Adam optimiser (Kingma and Ba, 2014). */
import type { Network } from '../../../base/reconciler.ts';

/** A number for each of a network's weights. */
export type Slopes = Pick<Network, 'hidden' | 'output'>;

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-7;

/** Applies `combine` to the numbers that stand at the same place in each. */
function byWeight(all: [Slopes, ...Slopes[]], combine: (...numbers: number[]) => number): Slopes {
  const layer = (name: keyof Slopes): number[][] =>
    all[0][name].map((unit, row) => unit.map((_, column) => combine(...all.map((one) => one[name][row]![column]!))));
  return { hidden: layer('hidden'), output: layer('output') };
}

export function zeros(like: Slopes): Slopes {
  return byWeight([like], () => 0);
}

/** Gives a function that takes one step from where the last one ended, against the slopes there. */
export function adam(start: Network, rate: number): (slopes: Slopes) => Network {
  let [network, means, squares, steps] = [start, zeros(start), zeros(start), 0];
  return (slopes) => {
    steps++;
    means = byWeight([means, slopes], (mean, slope) => MEAN_DECAY * mean + (1 - MEAN_DECAY) * slope);
    squares = byWeight([squares, slopes], (square, slope) => SQUARE_DECAY * square + (1 - SQUARE_DECAY) * slope ** 2);
    const moved = byWeight([network, means, squares], (weight, mean, square) => {
      const size = Math.sqrt(square / (1 - SQUARE_DECAY ** steps)) + EPSILON;
      return weight - (rate * mean) / (1 - MEAN_DECAY ** steps) / size;
    });
    return (network = { ...network, ...moved });
  };
}
