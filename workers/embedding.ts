import { embedWaiting } from '../core/commands/vectors.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { batches, type Job } from './run.ts';

const LISTED_TOGETHER = 5_000;
const MOST_COUNTED = 1_000_000;
const EMBEDDED_TOGETHER = 64;

/** Vectors are no part of the ledger, and storing one twice does no harm, so this job needs no fence. */
export const embedding: Job = async (run) => {
  const { core, part, dryRun } = run;
  const limit = dryRun ? MOST_COUNTED : LISTED_TOGETHER;
  for (let more = true; more;) {
    const waiting = await run.step('find', () => candidates.unembedded(core.db, { ...part, limit }));
    const ids = waiting.flatMap(({ id, since }) => (run.mayTakeOver(since) ? [id] : []));
    for (const batch of batches(ids, EMBEDDED_TOGETHER)) {
      if (run.yields()) return;
      run.count(
        'embedded',
        dryRun ? batch.length : await run.step('embed', () => embedWaiting(core, part.tenant, batch)),
      );
    }
    more = ids.length === limit;
  }
};
