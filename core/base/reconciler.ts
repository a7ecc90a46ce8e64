/** What is stored of the learned reconciler. All of it is numbers and fixed words, so none of it is content. */
import type { Instant } from './vocabulary.ts';

/** In the order of the network's outputs. */
export const CHOICES = ['ADD', 'UPDATE', 'DELETE', 'NOOP'] as const;
export type Choice = (typeof CHOICES)[number];

/** One hidden layer. Each row of a layer is one unit: a weight for each input, and then its bias. */
export interface Network {
  /** The version of the features that it reads. */
  features: number;
  hidden: number[][];
  output: number[][];
}

/** How many of one held-out set's questions each side answered correctly. */
export interface Comparison {
  set: 'GENERATED' | 'WORDED' | 'REVIEWS';
  episodes: number;
  questions: number;
  rules: number;
  learned: number;
}

export interface Training {
  seed: number;
  /** The mean reward of each step's sampled sequences. */
  rewards: number[];
  /** How many decided reviews were read, and how many of those it learned from. */
  reviewsRead: number;
  reviewsLearned: number;
  comparisons: Comparison[];
}

export interface WeightsState {
  /** SHA-256 of `network` as canonical JSON. */
  hash: string;
  trainedAt: Instant;
  network: Network;
  training: Training;
}

/** What an event says of one choice. It concerns the new fact, and then its neighbours. */
export type Advice = {
  weights: string;
  use: 'learned' | 'shadow';
  rules: Choice | 'CONFLICT';
  learned: Choice;
  /** Why the learned choice may not be carried out, in either use. */
  overruled: 'CONFLICT' | 'PROTECTED' | null;
};
