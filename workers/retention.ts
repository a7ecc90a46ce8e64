import { canonicalJson, sha256 } from '../core/base/ids.ts';
import type { Memory } from '../core/base/records.ts';
import { expireConsents } from '../core/commands/consent.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { expiryOf } from '../core/policy/retention.ts';
import { loadBatch } from '../core/queries/load/erasure.ts';
import type { LoadContext, RuleContext } from '../core/rules/context.ts';
import { isUnderHold } from '../core/rules/erasure/holds.ts';
import {
  eraseBatch,
  type ErasureBatch,
  type ErasureTarget,
  NO_TARGET,
  requestErasure,
} from '../core/rules/erasure/steps.ts';
import type { Runner } from '../core/queries/store.ts';
import { batches, type Job, type Run } from './run.ts';

const REASON = { reason: 'Its retention period has ended.', requestedBy: null };

export const retention: Job = async (run) => {
  const { core, part, policy, now } = run;
  const [[due], [holds]] = await run.step('find', () =>
    Promise.all([candidates.deadlines(core.db, { ...part, now }), candidates.holds(core.db, part)]),
  );
  for (const at of due?.next ?? []) run.againAt(at);
  for (const space of due?.spaces ?? []) {
    run.count('consentsExpired', await run.execute(expireConsents(space)));
  }

  const held = new Set(holds?.held);
  const seen = new Set<string>();
  async function expire(ids: readonly string[]): Promise<void> {
    for (const batch of batches(ids.filter((id) => !seen.has(id)))) {
      for (const id of batch) seen.add(id);
      const found = await findRecords(core.db, run.scope, 'memory', batch);
      const free = found.filter(({ id, space }) => !held.has(id) && !held.has(space));
      for (const space of new Set(free.map((memory) => memory.space))) {
        await erase(
          run,
          space,
          free.flatMap((memory) => (memory.space === space ? [memory.id] : [])),
        );
      }
    }
  }
  await expire(due?.memories ?? []);

  const ages = policy.retention.map(({ days }) => days);
  if (ages.length === 0) return;
  // What a hold protected was passed over, so lifting one starts over, as a change of the rules does.
  const key = sha256(canonicalJson([policy.retention, holds?.lifted])).slice(0, 8);
  const cutoff = run.daysAgo(Math.min(...ages));
  for (const age of new Set([0, ...ages])) {
    for await (const stretch of run.follow(key, age)) {
      await expire(await run.step('find', () => candidates.aged(core.db, { ...stretch, cutoff })));
    }
  }
};

/** Where erasing them together would reach something that must stay, each half is tried alone. */
async function erase(run: Run, space: string, ids: string[]): Promise<void> {
  const erased = await run.execute({
    load: (tx, context) => loadExpired(tx, context, space, ids),
    decide: (context, due) => (due ? eraseExpired(context, due) : 0),
  });
  if (erased !== null) return run.count('erased', erased);
  if (ids.length > 1) for (const half of batches(ids, Math.ceil(ids.length / 2))) await erase(run, space, half);
}

interface Due {
  target: ErasureTarget;
  batch: ErasureBatch;
}

/** Null where none of them is due, or an erasure already covers those that are. */
async function loadExpired(tx: Runner, context: LoadContext, space: string, ids: string[]): Promise<Due | null> {
  const { scope, policy, now } = context;
  const isDue = ({ state, content }: Memory): boolean => {
    const expiry = expiryOf(policy, state);
    return content !== null && expiry !== null && expiry <= now;
  };
  const due = (await findRecords(tx, scope, 'memory', ids, false)).filter(isDue);
  if (due.length === 0) return null;
  const [{ state: closing } = { state: { erasure: null } }] = await findRecords(tx, scope, 'space', [space]);
  const asked = await findRecords(
    tx,
    scope,
    'erasure',
    due.flatMap(({ state }) => state.withheldBy),
  );
  const memories = due.flatMap(({ id, state }) =>
    asked.some((other) => state.withheldBy.includes(other.id)) ? [] : [id],
  );
  if (closing.erasure || memories.length === 0) return null;
  const target: ErasureTarget = { ...NO_TARGET, space, memories, kind: 'RETENTION' };
  return { target, batch: await loadBatch(tx, context, target) };
}

/** Returns how many memories went. Null, with nothing asked for or hidden, where a hold or a `retainUntil` forbids it. */
function eraseExpired(context: RuleContext, { target, batch }: Due): number | null {
  const { journal, now } = context;
  const { erased } = batch.found;
  const retained = [...erased].some((id) => (journal.get('memory', id).state.retainUntil ?? now) > now);
  if (retained || isUnderHold(journal, batch.found)) return null;
  const event = requestErasure(context, target, REASON, {});
  eraseBatch(context, event.data.erasure, batch, event);
  return erased.size;
}
