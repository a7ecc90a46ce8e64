import { archive as archiveMemory } from '../core/rules/lifecycle/moves.ts';
import { judgeUse, nominated } from './disuse.ts';
import type { Job } from './run.ts';
import { awaitsNewDefaults } from './validity.ts';

export const archive: Job = async (run) => {
  if (await awaitsNewDefaults(run)) return;
  for await (const ids of nominated(run, 'archiveAfterDays')) {
    const archived = await run.execute({
      load: (tx, context) => judgeUse(tx, context, ids, 'archiveAfterDays'),
      decide(context, judged) {
        const due = judged.filter(({ past }) => past);
        for (const { memory } of due) archiveMemory(context, memory, `decay.${memory.state.kind}.archiveAfterDays`);
        return due.length;
      },
    });
    run.count('archived', archived);
  }
};
