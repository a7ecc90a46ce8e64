import * as candidates from '../core/operations/jobs/candidates.ts';
import { lessons } from '../core/operations/loops/lessons.ts';
import type { Job } from './run.ts';

/** The proposals quote memories, so they are drawn anew for whoever asks, and the history keeps only their number. */
export const learning: Job = async (run) => {
  const { core, scope } = run;
  for await (const stretch of run.follow('signals')) {
    const signals = await run.step('gather', () =>
      candidates.eventsIn(core.db, stretch, 'review.approved', 'review.rejected', 'feedback.given'),
    );
    for (const { type } of signals) run.count(type === 'feedback.given' ? 'feedback' : 'decisions', 1);
  }
  if (run.counts.size === 0) return;
  const { policyChanges, cases } = await run.step('propose', () => lessons(core, scope));
  run.count('policyChanges', policyChanges.length);
  run.count('cases', cases.length);
};
