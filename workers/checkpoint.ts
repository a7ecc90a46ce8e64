import { readSettledHead } from '../core/ledger/commit.ts';
import { treeOf } from '../core/queries/proof/checkpoint.ts';
import { keepCheckpoint, keptCheckpoints } from '../core/queries/proof/kept-checkpoints.ts';
import { areConsistent } from '../core/queries/proof/tree.ts';
import type { Job } from './run.ts';

export const checkpoint: Job = async (run) => {
  const { core, scope } = run;
  const { tenant } = scope;
  // The checkpoint is read first, so that only a ledger which went back can be shorter than it.
  const [kept] = await keptCheckpoints(core.keyring, tenant, 1);
  const head = await readSettledHead(core.db, tenant);
  const sound = await run.step('prove', async () => {
    if (kept && (head.position < kept.size || !(await areConsistent(core.db, tenant, kept, treeOf(head)))))
      return false;
    return run.dryRun || keepCheckpoint(core, tenant, head);
  });
  if (sound) run.count('events', head.position);
  else run.find(`The ledger does not extend its checkpoint of ${kept?.size} events. Run \`memtrail verify\`.`);
};
