import type { HeldOutSet, WeightsFieldsFragment } from '../generated/operations.ts';
import { table } from './table.ts';
import { plural } from './terminal.ts';

const SETS: Record<HeldOutSet, string> = { GENERATED: 'generated', WORDED: 'in sentences', REVIEWS: 'your reviews' };
const CURVE_ROWS = 10;
const BAR_WIDTH = 40;

/** The reward curve, and the rules beside the learned policy. */
export function trainingReport({ rewards, comparisons, reviewsRead, reviewsLearned }: WeightsFieldsFragment): string {
  const size = Math.ceil(rewards.length / CURVE_ROWS);
  const curve = Array.from({ length: Math.ceil(rewards.length / size) }, (_, row) => {
    const part = rewards.slice(row * size, (row + 1) * size);
    const mean = part.reduce((sum, reward) => sum + reward, 0) / part.length;
    return [`${row * size + 1}-${row * size + part.length}`, mean.toFixed(3), '#'.repeat(Math.round(mean * BAR_WIDTH))];
  });
  const sides = comparisons.map(({ set, episodes, questions, rules, learned }) => {
    const share = (right: number): string => (questions > 0 ? `${((100 * right) / questions).toFixed(1)}%` : '-');
    return [SETS[set], episodes, questions, share(rules), share(learned)];
  });
  const heldOut = comparisons.find(({ set }) => set === 'REVIEWS')?.episodes ?? 0;
  const unused = reviewsRead - reviewsLearned - heldOut;
  const reviews = [
    `It read ${plural(reviewsRead, 'decided review')}, learned from ${reviewsLearned} and held out ${heldOut}.`,
    ...(unused > 0 ? [`${unused} posed no choice, or concern what is erased or withheld.`] : []),
    ...(heldOut > 0 ? ['The rules leave a conflict to a person, which counts as a miss.'] : []),
  ];
  return [
    table(['steps', 'reward', ''], curve),
    table(['held out', 'episodes', 'questions', 'rules', 'learned'], sides),
    reviews.join('\n'),
  ].join('\n\n');
}
