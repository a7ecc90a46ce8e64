import { bindEchoes, rescreen } from '../core/commands/capture/rescreen.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { batches, type Job } from './run.ts';

/** It fails while the embedder is down, and so comes back to the same stretch of the ledger. */
export const screening: Job = async (run) => {
  const { core, scope } = run;
  for await (const stretch of run.follow('facts')) {
    const facts = await run.step('find', () => candidates.unscreened(core.db, stretch));
    for (const batch of batches(facts.flatMap(({ id, waits }) => (waits ? [id] : []))))
      run.count('screened', await run.execute(await run.step('screen', () => rescreen(core, scope, batch))));
    for (const batch of batches(facts.map(({ id }) => id))) run.count('echoes', await run.execute(bindEchoes(batch)));
  }
};
