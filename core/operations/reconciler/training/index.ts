/** Training the reconciler, and comparing it with the rules on what was held out. Only the training process loads it. */
import seedrandom from 'seedrandom';
import type { Comparison, Network, Training } from '../../../base/reconciler.ts';
import { choose } from '../../../rules/reconciler/network.ts';
import { type Chooser, type Episode, play } from './episode.ts';
import { generatedEpisode, HELD_OUT, TRAINING } from './generated.ts';
import { optimise } from './grpo.ts';
import { pick } from './story.ts';
import { wordedEpisode } from './worded.ts';

export interface Course {
  seed: number;
  steps: number;
  /** The tenant's own, oldest first. */
  reviews: Episode[];
}

export type Result = { network: Network } & Pick<Training, 'rewards' | 'reviewsLearned' | 'comparisons'>;

const EPISODES_A_STEP = 48;
const REVIEWS_A_STEP = 16;
const HELD_OUT_EPISODES = { generated: 2_000, worded: 300 };

export async function runCourse({ seed, steps, reviews }: Course): Promise<Result> {
  const isHeldOut = (index: number): boolean => index % 4 === 1;
  const lessons = reviews.filter((_, index) => !isHeldOut(index));
  const { network, rewards } = await learn(seed, steps, lessons);

  // Whatever the seed, every training is examined on the same episodes.
  const random = seedrandom.alea('held out');
  const generated = Array.from({ length: HELD_OUT_EPISODES.generated }, () => generatedEpisode(HELD_OUT, random));
  const worded = Array.from({ length: HELD_OUT_EPISODES.worded }, () => wordedEpisode(random));
  const own = reviews.filter((_, index) => isHeldOut(index));
  const comparisons = [
    compare('GENERATED', network, generated),
    compare('WORDED', network, worded),
    compare('REVIEWS', network, own),
  ];
  return { network, rewards, reviewsLearned: lessons.length, comparisons };
}

/** Every step draws new generated episodes, and some of the `lessons`. */
export function learn(seed: number, steps: number, lessons: readonly Episode[]): ReturnType<typeof optimise> {
  const random = seedrandom.alea(`training ${seed}`);
  return optimise(steps, random, () => [
    ...Array.from({ length: EPISODES_A_STEP }, () => generatedEpisode(TRAINING, random)),
    ...Array.from({ length: Math.min(lessons.length, REVIEWS_A_STEP) }, () => pick(random, lessons)),
  ]);
}

/** The weights run as they would in force, where a conflict goes to a person. On reviews, their own choice is judged. */
export function compare(set: Comparison['set'], network: Network, episodes: readonly Episode[]): Comparison {
  const byRules: Chooser = () => null;
  const byWeights: Chooser = (situation) =>
    situation.rules === 'CONFLICT' && set !== 'REVIEWS' ? null : choose(network, situation);
  const comparison = { set, episodes: episodes.length, questions: 0, rules: 0, learned: 0 };
  for (const episode of episodes) {
    const { asked, right } = play(episode, byRules);
    comparison.questions += asked;
    comparison.rules += right;
    comparison.learned += play(episode, byWeights).right;
  }
  return comparison;
}
