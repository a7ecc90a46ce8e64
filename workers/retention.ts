import { canonicalJson, sha256 } from '../core/base/ids.ts';
import type { Memory } from '../core/base/records.ts';
import { expireConsents } from '../core/commands/consent.ts';
import { request, step } from '../core/commands/erasure/steps.ts';
import { NO_TARGET } from '../core/commands/erasure/targets.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { expiryOf } from '../core/policy/retention.ts';
import type { RuleContext } from '../core/rules/context.ts';
import { isUnderHold } from '../core/rules/erasure/hold-check.ts';
import { trace } from '../core/rules/erasure/trace.ts';
import type { Runner } from '../cypher/database.ts';
import { batches, type Job, type Run } from './run.ts';

const REASON = { reason: 'Its retention period has ended.', requestedBy: null };

export const retention: Job = async (run) => {
  const { core, part, policy, now } = run;
  const [[due], [holds]] = await run.step('find', () =>
    Promise.all([candidates.deadlines(core.db, { ...part, now }), candidates.holds(core.db, part)]),
  );
  for (const at of due?.next ?? []) run.againAt(at);
  for (const space of due?.spaces ?? []) {
    run.count('consentsExpired', await run.commit((tx, context) => expireConsents(tx, context, space)));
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
  const erased = await run.commit((tx, context) => eraseExpired(tx, context, space, ids));
  if (erased !== null) return run.count('erased', erased);
  if (ids.length > 1) for (const half of batches(ids, Math.ceil(ids.length / 2))) await erase(run, space, half);
}

/** Returns how many memories went. Null, with nothing asked for or hidden, where a hold or a `retainUntil` forbids it. */
async function eraseExpired(tx: Runner, context: RuleContext, space: string, ids: string[]): Promise<number | null> {
  const { journal, scope, policy, now } = context;
  const isDue = ({ state, content }: Memory): boolean => {
    const expiry = expiryOf(policy, state);
    return content !== null && expiry !== null && expiry <= now;
  };
  const due = (await findRecords(tx, scope, 'memory', ids, false)).filter(isDue);
  if (due.length === 0) return 0;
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
  if (closing.erasure || memories.length === 0) return 0;

  const found = await trace(tx, context, { memories });
  const retained = [...found.erased].some((id) => (journal.get('memory', id).state.retainUntil ?? now) > now);
  if (retained || (await isUnderHold(tx, context, found, null))) return null;
  const event = request(context, { ...NO_TARGET, space, memories }, REASON, {});
  await step(tx, context, event.data.erasure, 0, event);
  return found.erased.size;
}
