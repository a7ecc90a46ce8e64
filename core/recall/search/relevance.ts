import type { Gathered } from './gather.ts';
import { coverage, type Result } from './results.ts';

/** Whether anything bears on the question at all. */
export function isAnswerable(results: Result[], { words, question }: Gathered): boolean {
  const cards = results.flatMap(({ main, facts }) => [main, ...facts]);
  return question.periods.length > 0 || cards.some((card) => card.closeness + coverage(card.has, words) > 0.8);
}
