/** What decay and archive share: finding the memories that may have gone unused, and for how long they have. */
import { canonicalJson, sha256 } from '../core/base/ids.ts';
import type { Memory } from '../core/base/records.ts';
import { MEMORY_KINDS } from '../core/base/vocabulary.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { later } from '../core/operations/jobs/report.ts';
import { DAY_MS } from '../core/policy/retention.ts';
import type { LoadContext } from '../core/rules/context.ts';
import type { Runner } from '../core/queries/store.ts';
import { batches, type Run } from './run.ts';

type Limit = 'afterDays' | 'archiveAfterDays';

/**
 * Every use is an event, so a memory can pass a limit only when an event about it becomes that old, or when something
 * changes it. A change of the limits starts over.
 */
export async function* nominated(run: Run, limit: Limit): AsyncGenerator<string[]> {
  const limits = MEMORY_KINDS.flatMap((kind) => {
    const days = run.policy.decay[kind][limit];
    return days === null ? [] : [{ kind, days }];
  });
  const key = sha256(canonicalJson(limits)).slice(0, 8);
  const cutoffs = Object.fromEntries(limits.map(({ kind, days }) => [kind, run.daysAgo(days)]));
  const seen = new Set<string>();
  for (const age of new Set([0, ...limits.map(({ days }) => days)])) {
    for await (const stretch of run.follow(key, age)) {
      const found = await run.step('find', () => candidates.unused(run.core.db, { ...stretch, cutoffs }));
      yield* batches(found.filter((id) => !seen.has(id)));
      for (const id of found) seen.add(id);
    }
  }
}

/** The active ones among these memories, and whether each has gone unused for as long as policy allows. */
export async function judgeUse(
  tx: Runner,
  { journal, scope, policy, now }: LoadContext,
  ids: string[],
  limit: Limit,
): Promise<{ memory: Memory; past: boolean }[]> {
  const active = (await findRecords(tx, scope, 'memory', ids)).filter(({ state }) => state.status === 'ACTIVE');
  journal.know(active);
  const usedAt = new Map((await candidates.lastUse(tx, { ids })).map((row) => [row.id, row.usedAt]));
  return active.map((memory) => {
    const { kind, pinned, core } = memory.state;
    const days = policy.decay[kind][limit];
    return {
      memory,
      past: days !== null && !pinned && !core && later(usedAt.get(memory.id) ?? now, days * DAY_MS) <= now,
    };
  });
}
