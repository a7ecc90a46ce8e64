/** A fact stops being current at its stated end, and never for being unused unless a policy asks for that. */
import { put, revised } from '../core/base/events.ts';
import { readHead } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { isFormerPreset, isUnedited } from '../core/policy/file/former.ts';
import { policyHash, presetYaml } from '../core/policy/file/index.ts';
import { load } from '../core/queries/load/records.ts';
import { policyFile } from '../core/queries/policy/cache.ts';
import { move } from '../core/rules/lifecycle/moves.ts';
import { replacePolicy } from '../core/rules/policy.ts';
import { batches, type Job, type Run } from './run.ts';

const EVENTS_TOGETHER = 5_000;

export const validity: Job = async (run) => {
  if (run.part.space === null && (await awaitsNewDefaults(run))) await leaveFormerDefaults(run);
  const [due] = await run.step('find', () => candidates.ending(run.core.db, { ...run.part, now: run.now }));
  for (const at of due?.next ?? []) run.againAt(at);
  for (const ids of batches(due?.ended ?? [])) {
    const ended = await run.execute({
      load: (tx, context) => load(tx, context, 'memory', ids),
      decide({ journal, now }) {
        const facts = journal
          .all('memory')
          .filter(({ state, content }) => state.status === 'ACTIVE' && (content?.validTo ?? '9') <= now);
        for (const fact of facts) {
          const changes = [put(revised(fact, { status: 'SUPERSEDED', conflictsWith: null, core: false }))];
          journal.emit({ type: 'memory.superseded', space: fact.space, changes });
        }
        return facts.length;
      },
    });
    run.count('ended', ended);
  }
};

/** Whether the policy in force is a preset of the first release, which archived what went unused, as nobody edited it. */
export async function awaitsNewDefaults(run: Run): Promise<boolean> {
  const { core, scope, policy } = run;
  if (!isFormerPreset(policy)) return false;
  const hash = policyHash(policy);
  const chosen = `chosen:${hash}`;
  if (!run.hadMark(chosen) && isUnedited(await policyFile(core.db, scope.tenant, hash))) return true;
  run.marks[chosen] = 1;
  return false;
}

/** The policy moves last, so that a run which is cut short is taken up again. */
async function leaveFormerDefaults(run: Run): Promise<void> {
  const { core, scope, part, policy } = run;
  const head = await readHead(core.db, scope);
  const unused = new Set<string>();
  for (let after = 0; after < head.position; after += EVENTS_TOGETHER) {
    const stretch = { ...part, after, upTo: after + EVENTS_TOGETHER };
    for (const { data, changes } of await candidates.eventsIn(core.db, stretch, 'memory.archived')) {
      const byDisuse = String((data as { rule?: string }).rule).startsWith('decay.');
      for (const { id } of changes) unused[byDisuse ? 'add' : 'delete'](id);
    }
  }
  for (const ids of batches([...unused])) {
    const restored = await run.execute({
      load: (tx, context) => load(tx, context, 'memory', ids),
      decide(context) {
        const archived = context.journal.all('memory').filter(({ state }) => state.status === 'ARCHIVED');
        for (const memory of archived) move(context, memory, 'restored', {});
        return archived.length;
      },
    });
    run.count('restored', restored);
  }
  await run.execute({ decide: (context) => replacePolicy(context, presetYaml(policy.preset), head.policy) });
  run.count('policiesMoved', 1);
}
