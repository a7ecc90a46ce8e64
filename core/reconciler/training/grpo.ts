/** Group Relative Policy Optimisation (Shao et al., 2024), with a choice in the place of a token. */
import { setImmediate } from 'node:timers/promises';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
// Under Node, this package is the one that registers the core's gradients.
import '@tensorflow/tfjs-layers';
import { logits } from '../network.ts';
import { FEATURES, FEATURES_VERSION, type Situation } from '../situation.ts';
import { CHOICES, type Network } from '../types.ts';
import { type Episode, play } from './episode.ts';
import type { Random } from './story.ts';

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

/** The loss of any weights on these samples: the KL from `reference`, less the clipped objective. Call it in `tf.tidy`. */
export function lossOn(
  samples: readonly Sample[],
  reference: Network,
): (hidden: tf.Tensor2D, output: tf.Tensor2D) => tf.Scalar {
  const rows = (read: (sample: Sample) => number[]): tf.Tensor2D => tf.tensor2d(samples.map(read));
  const column = (read: (sample: Sample) => number): tf.Tensor1D => tf.tensor1d(samples.map(read));
  const inputs = rows(({ situation }) => [...situation.features, 1]);
  const bias = rows(() => [1]);
  const closed = rows(({ situation }) => CHOICES.map((choice) => (situation.options[choice] ? 0 : CLOSED)));
  const taken = rows(({ choice }) => CHOICES.map((_, index) => Number(index === choice)));
  const referred = rows(({ situation }) => logSoftmax(logits(reference, situation)));
  const sampled = column((sample) => sample.sampled);
  const advantage = column((sample) => sample.advantage);
  const total = samples.reduce((sum, { weight }) => sum + weight, 0);
  const share = column(({ weight }) => weight / total);

  return (hidden, output) => {
    const units = tf.concat([tf.tanh(tf.matMul(inputs, hidden, false, true)), bias], 1);
    const chances = tf.logSoftmax(tf.add(tf.matMul(units, output, false, true), closed));
    const ratio = tf.exp(tf.sub(tf.sum(tf.mul(chances, taken), 1), sampled));
    const clipped = tf.clipByValue(ratio, 1 - GRPO.clip, 1 + GRPO.clip);
    const objective = tf.minimum(tf.mul(ratio, advantage), tf.mul(clipped, advantage));
    // With four choices the divergence is summed exactly, and needs no estimator.
    const kl = tf.sum(tf.mul(tf.exp(chances), tf.sub(chances, referred)), 1);
    return tf.sum(tf.mul(share, tf.sub(tf.mul(GRPO.kl, kl), objective)));
  };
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
  // Otherwise it prints advice to install a native build.
  tf.enableProdMode();
  const reference = untrained(random);
  const [hidden, output] = tf.tidy(() => [
    tf.variable(tf.tensor2d(reference.hidden)),
    tf.variable(tf.tensor2d(reference.output)),
  ]);
  const optimiser = tf.train.adam(GRPO.rate);
  const rewards: number[] = [];
  let network = reference;
  for (let step = 0; step < steps; step++) {
    const groups = nextEpisodes().map((episode) => sampleGroup(network, episode, random));
    rewards.push(rounded(mean(groups.map(({ reward }) => reward))));
    const samples = groups.flatMap((group) => group.samples);
    tf.tidy(() => {
      const loss = lossOn(samples, reference);
      for (let epoch = 0; epoch < GRPO.epochs; epoch++) {
        optimiser.minimize(() => loss(hidden, output), false, [hidden, output]);
      }
    });
    network = { ...reference, hidden: hidden.arraySync(), output: output.arraySync() };
    // Lets the process notice that the server has gone.
    await setImmediate();
  }
  tf.dispose([hidden, output]);
  optimiser.dispose();
  const stored = (layer: number[][]): number[][] => layer.map((unit) => unit.map(rounded));
  return { network: { ...network, hidden: stored(network.hidden), output: stored(network.output) }, rewards };
}
