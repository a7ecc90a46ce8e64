import { archive as archiveMemory, settle } from '../core/lifecycle/index.ts';
import { judgeUse, nominated } from './disuse.ts';
import type { Job } from './run.ts';

export const archive: Job = async (run) => {
  for await (const ids of nominated(run, 'archiveAfterDays')) {
    const archived = await run.commit(async (tx, moment) => {
      const due = (await judgeUse(tx, moment, ids, 'archiveAfterDays')).filter(({ past }) => past);
      for (const { memory } of due) archiveMemory(moment, memory, `decay.${memory.state.kind}.archiveAfterDays`);
      await settle(tx, moment);
      return due.length;
    });
    run.count('archived', archived);
  }
};
