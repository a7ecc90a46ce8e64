/** Tries to read and to find what was erased. It fails closed: a probe that cannot run is a finding. */
import * as candidates from '../core/operations/jobs/candidates.ts';
import { PROBES } from '../core/operations/jobs/probes.ts';
import { kindOf } from '../core/operations/observability/index.ts';
import { batches, type Job } from './run.ts';

const RECORDS_TOGETHER = 200;

export const verification: Job = async (run) => {
  const { core, scope } = run;
  // A person who asks wants to know that every erasure holds, and not only the new ones.
  for await (const stretch of run.follow('erasures', 0, { afresh: run.requested })) {
    const events = await run.step('find', () =>
      candidates.eventsIn(core.db, stretch, 'memory.forgotten', 'memory.rejected', 'erasure.completed'),
    );
    for (const { position, space, changes: all } of events) {
      for (const changes of batches(
        all.filter(({ op }) => op !== 'put'),
        RECORDS_TOGETHER,
      )) {
        for (const [name, probe] of Object.entries(PROBES)) {
          const findings = await run
            .step(name, () => probe(core, scope, { position, space: space ?? '', changes }))
            .catch((error: unknown) => [`The check of ${name} could not run (${kindOf(error)}).`]);
          for (const finding of findings) run.find(`Event ${position}: ${finding}`);
        }
        run.count('checked', changes.length);
      }
    }
  }
};
