import { bindEchoes, rescreen } from '../core/commands/capture/rescreen.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { batches, type Job } from './run.ts';

const AGAIN_MS = 30_000;

export const screening: Job = (run) =>
  run.onceUp(AGAIN_MS, async () => {
    const { core, scope } = run;
    for await (const stretch of run.follow('facts')) {
      const facts = await run.step('find', () => candidates.unscreened(core.db, stretch));
      for (const batch of batches(facts.flatMap(({ id, waits }) => (waits ? [id] : []))))
        run.count('screened', await run.execute(await run.step('screen', () => rescreen(core, scope, batch))));
      for (const batch of batches(facts.map(({ id }) => id))) run.count('echoes', await run.execute(bindEchoes(batch)));
    }
  });
