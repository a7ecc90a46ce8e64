import { resumeErasures } from '../core/commands/erasure/forget.ts';
import { resumeUndo, RUNNING } from '../core/commands/undo/undo.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import type { Job } from './run.ts';

/** It covers the whole tenant even when given a space: an erasure or undo that is owed is never passed over. */
export const compaction: Job = async (run) => {
  const { core, scope, part } = run;
  for (const { id, since } of await core.db.run(RUNNING, part)) {
    if (!run.mayTakeOver(since)) continue;
    if (!run.dryRun) await run.step('undo', () => resumeUndo(core, scope, id));
    run.count('undosCompleted', 1);
  }

  const waiting = await run.step('find', () => candidates.unfinished(core.db, part));
  if (waiting.length === 0) return;
  if (run.dryRun) return run.count('completed', waiting.filter(({ held }) => !held).length);

  // One that a hold put off is tried once after each lifting, and not on every run.
  const [holds] = await candidates.holds(core.db, part);
  const tried = `lifted:${holds?.lifted}`;
  const retry = run.requested || !run.hadMark(tried);
  if (waiting.some(({ held, since }) => (held ? retry : run.mayTakeOver(since)))) {
    const resumed = await run.step('erase', () => resumeErasures(core, scope, true));
    run.count('completed', resumed.filter(({ state }) => state.completedAt).length);
  }
  run.marks[tried] = 1;
};
