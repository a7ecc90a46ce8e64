/** Group Relative Policy Optimisation (Shao et al., 2024), with a choice in the place of a token. */
import { setImmediate } from 'node:timers/promises';
import { CHOICES, type Network } from '../../../base/reconciler.ts';
import { hiddenUnits, logits } from '../../../rules/reconciler/network.ts';
import { FEATURES, FEATURES_VERSION, type Situation } from '../../../rules/reconciler/situation.ts';
import { adam, type Slopes, zeros } from './adam.ts';
import { type Episode, play } from './episode.ts';
import type { Random } from './story.ts';

// Under Node, this package is the one that registers the core's gradients.

export const GRPO = { group: 8, epochs: 3, clip: 0.2, kl: 0.02, rate: 0.01, hidden: 16 } as const;

/** One sampled choice. */
export interface Sample {
  situation: Situation;
  choice: number;
  /** Its log-probability under the policy that sampled it. */
  sampled: number;
  advantage: number;
  /** One over the length of its sequence, so that each sequence counts alike. */
  weight: number;
}

/** Stands for -Infinity, whose product with a probability of 0 is not a number. */
const CLOSED = -1e4;

function logSoftmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const total = top + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - top), 0));
  return scores.map((score) => Math.max(score - total, CLOSED));
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** How far each reward lies above its group's mean, in the group's standard deviations. */
export function advantages(rewards: readonly number[]): number[] {
  const middle = mean(rewards);
  const deviation = Math.sqrt(mean(rewards.map((reward) => (reward - middle) ** 2)));
  return rewards.map((reward) => (deviation < 1e-9 ? 0 : (reward - middle) / deviation));
}

/** Plays an episode `group` times. A sequence's reward is the share of the questions that its store answers correctly. */
function sampleGroup(network: Network, episode: Episode, random: Random): { reward: number; samples: Sample[] } {
  const sequences = Array.from({ length: GRPO.group }, () => {
    const choices: Pick<Sample, 'situation' | 'choice' | 'sampled'>[] = [];
    const { asked, right } = play(episode, (situation) => {
      const chances = logSoftmax(logits(network, situation));
      let left = random();
      const drawn = chances.findIndex((chance) => (left -= Math.exp(chance)) < 0);
      const choice = drawn < 0 ? chances.indexOf(Math.max(...chances)) : drawn;
      choices.push({ situation, choice, sampled: chances[choice]! });
      return CHOICES[choice]!;
    });
    return { choices, reward: right / asked };
  });
  const rewards = sequences.map(({ reward }) => reward);
  const samples = advantages(rewards).flatMap((advantage, index) => {
    const { choices } = sequences[index]!;
    return choices.map((choice) => ({ ...choice, advantage, weight: 1 / choices.length }));
  });
  return { reward: mean(rewards), samples };
}

/** Adds to a unit's slopes what it gets from `inputs`, where its own sum has the slope `slope`. */
function addSlope(unit: number[], inputs: readonly number[], slope: number): void {
  for (let index = 0; index < inputs.length; index++) unit[index]! += slope * inputs[index]!;
  unit[inputs.length]! += slope;
}

/** The loss on these samples, which is the KL from `reference` less the clipped objective, and its gradient. */
export function lossOn(
  network: Network,
  samples: readonly Sample[],
  reference: Network,
): { loss: number; slopes: Slopes } {
  const total = samples.reduce((sum, { weight }) => sum + weight, 0);
  const slopes = zeros(network);
  let loss = 0;
  for (const { situation, choice, sampled, advantage, weight } of samples) {
    const share = weight / total;
    const units = hiddenUnits(network, situation);
    const chances = logSoftmax(logits(network, situation, units));
    const referred = logSoftmax(logits(reference, situation));
    const ratio = Math.exp(chances[choice]! - sampled);
    const free = ratio * advantage;
    const clipped = Math.min(Math.max(ratio, 1 - GRPO.clip), 1 + GRPO.clip) * advantage;
    // With four choices the divergence is summed exactly, and needs no estimator.
    const kl = chances.reduce((sum, chance, index) => sum + Math.exp(chance) * (chance - referred[index]!), 0);
    loss += share * (GRPO.kl * kl - Math.min(free, clipped));

    const ofScores = chances.map((chance, index) => {
      const ofKl = Math.exp(chance) * (chance - referred[index]! - kl);
      const ofObjective = free <= clipped ? free * (Number(index === choice) - Math.exp(chance)) : 0;
      return share * (GRPO.kl * ofKl - ofObjective);
    });
    ofScores.forEach((slope, index) => addSlope(slopes.output[index]!, units, slope));
    units.forEach((unit, place) => {
      const slope = ofScores.reduce((sum, ofScore, index) => sum + ofScore * network.output[index]![place]!, 0);
      addSlope(slopes.hidden[place]!, situation.features, slope * (1 - unit ** 2));
    });
  }
  return { loss, slopes };
}

/** Its output layer is zero, so it takes every open choice as likely. It is also the reference policy. */
export function untrained(random: Random): Network {
  const inputs = Object.keys(FEATURES).length + 1;
  const layer = (units: number, width: number, size: number): number[][] =>
    Array.from({ length: units }, () => Array.from({ length: width }, () => size * (2 * random() - 1)));
  return {
    features: FEATURES_VERSION,
    hidden: layer(GRPO.hidden, inputs, Math.sqrt(6 / (inputs + GRPO.hidden))),
    output: layer(CHOICES.length, GRPO.hidden + 1, 0),
  };
}

function rounded(number: number): number {
  return Number(number.toFixed(4));
}

/** `rewards` has the mean reward of each step, before that step's update. */
export async function optimise(
  steps: number,
  random: Random,
  nextEpisodes: () => Episode[],
): Promise<{ network: Network; rewards: number[] }> {
  const reference = untrained(random);
  const descend = adam(reference, GRPO.rate);
  const rewards: number[] = [];
  let network = reference;
  for (let step = 0; step < steps; step++) {
    const groups = nextEpisodes().map((episode) => sampleGroup(network, episode, random));
    rewards.push(rounded(mean(groups.map(({ reward }) => reward))));
    const samples = groups.flatMap((group) => group.samples);
    for (let epoch = 0; epoch < GRPO.epochs; epoch++) network = descend(lossOn(network, samples, reference).slopes);
    // Lets the process notice that the server has gone.
    await setImmediate();
  }
  const stored = (layer: number[][]): number[][] => layer.map((unit) => unit.map(rounded));
  return { network: { ...network, hidden: stored(network.hidden), output: stored(network.output) }, rewards };
}
