import { newId } from '../core/base/ids.ts';
import { execute } from '../core/commands/execute.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { applyBatch } from '../core/operations/regenerate/apply.ts';
import { planBatch } from '../core/operations/regenerate/plan.ts';
import type { Job, Run } from './run.ts';

/** A refusal or a malformed answer would only come again. */
const OUTAGES: unknown[] = ['timeout', 'rate-limited', 'unavailable'];
const AGAIN_MS = 300_000;

/** Gives the model what the rules read in its place while it was down, and keeps its facts as `regenerate` would. */
export const rereading: Job = (run) =>
  run.onceUp(AGAIN_MS, async () => {
    const { core, part } = run;
    for await (const stretch of run.follow('failures')) {
      const failures = core.model ? await candidates.eventsIn(core.db, stretch, 'model.failed') : [];
      const positions = failures.flatMap(({ cause, data }) => (cause && OUTAGES.includes(data.failure) ? [cause] : []));
      const sources = positions.length > 0 ? await candidates.sourcesAt(core.db, { ...part, positions }) : [];
      for (const space of new Set(sources.flatMap((source) => source.space ?? []))) {
        const own = sources.filter((source) => source.space === space);
        if (run.dryRun) run.count('reread', own.length);
        else await reread(run, space, own);
      }
    }
  });

async function reread(run: Run, space: string, sources: readonly { id: string; serial: number }[]): Promise<void> {
  const { core, scope } = run;
  const place = { space, upTo: sources.at(-1)!.serial, only: sources.map(({ id }) => id) };
  for (let after = sources[0]!.serial - 1; ;) {
    const batch = await run.step('extract', () => planBatch(core, scope, { ...place, after }));
    if (!batch) return;
    if (batch.sources.length > 0) await execute(core, scope, applyBatch(newId(), batch));
    run.count('reread', batch.read);
    after = batch.done;
  }
}
