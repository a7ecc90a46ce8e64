import { extractDeferred } from '../core/commands/capture/checkpoint.ts';
import type { Core } from '../core/commands/core.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import type { Job } from './run.ts';

const TURN_OVER = new Error('The run has had its turn');

export const extraction: Job = async (run) => {
  const { scope, part } = run;
  // A long backlog gives way between batches, before a model is paid for the next.
  const core: Core = {
    ...run.core,
    extractor: (...given) => (run.yields() ? Promise.reject(TURN_OVER) : run.core.extractor(...given)),
  };
  for (const { space, count, since } of await run.step('find', () => candidates.deferred(core.db, part))) {
    if (!run.mayTakeOver(since) || run.yields()) continue;
    if (run.dryRun) {
      run.count('extracted', count);
      continue;
    }
    await run
      .step('extract', () => extractDeferred(core, scope, space, null))
      .catch((error: unknown) => {
        if (error !== TURN_OVER) throw error;
      });
    // What is withheld keeps waiting.
    const [left] = await candidates.deferred(core.db, { ...part, space });
    run.count('extracted', count - (left?.count ?? 0));
  }
};
