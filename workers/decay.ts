import { put, revised } from '../core/base/events.ts';
import { judgeUse, nominated } from './disuse.ts';
import type { Job } from './run.ts';

export const decay: Job = async (run) => {
  for await (const ids of nominated(run, 'afterDays')) {
    const turned = await run.execute({
      load: (tx, context) => judgeUse(tx, context, ids, 'afterDays'),
      decide(context, judged) {
        const wrong = judged.filter((m) => m.past !== m.memory.state.decayed);
        for (const { memory, past } of wrong) {
          const changes = [put(revised(memory, { decayed: past }))];
          context.journal.emit({ type: past ? 'memory.decayed' : 'memory.revived', space: memory.space, changes });
        }
        return wrong;
      },
    });
    for (const { past } of turned) run.count(past ? 'decayed' : 'revived', 1);
  }
};
