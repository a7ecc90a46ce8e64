import { archive as archiveMemory } from '../core/rules/lifecycle/moves.ts';
import { settle } from '../core/rules/lifecycle/settle.ts';
import { judgeUse, nominated } from './disuse.ts';
import type { Job } from './run.ts';

export const archive: Job = async (run) => {
  for await (const ids of nominated(run, 'archiveAfterDays')) {
    const archived = await run.commit(async (tx, context) => {
      const due = (await judgeUse(tx, context, ids, 'archiveAfterDays')).filter(({ past }) => past);
      for (const { memory } of due) archiveMemory(context, memory, `decay.${memory.state.kind}.archiveAfterDays`);
      await settle(tx, context);
      return due.length;
    });
    run.count('archived', archived);
  }
};
