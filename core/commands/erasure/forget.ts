import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Erasure } from '../../base/records.ts';
import { need, type Scope, trustedScope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { countIn, loadPlan, type Plan, printsOf } from '../../queries/erasure-plan.ts';
import { type ForgetTarget, resolveTarget } from '../../queries/load/erasure-targets.ts';
import { loadBatch, loadTrace } from '../../queries/load/erasure.ts';
import { load, loadNamed, readContext } from '../../queries/load/records.ts';
import { Intake } from '../../reading/intake.ts';
import {
  BATCH,
  doomedBy,
  eraseBatch,
  hideDoomed,
  needSomething,
  requestErasure,
  sizeOf,
  wholeSpacesOf,
} from '../../rules/erasure/steps.ts';
import { countedIn } from '../../rules/erasure/trace.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

const UNFINISHED = query<{ tenant: string }, NodeRow>('erasure/unfinished');

/** Hiding changes one field of each memory, so a transaction can take more than when it erases. */
const HIDDEN_TOGETHER = 2_000;

export interface ForgetRequest {
  target: ForgetTarget;
  reason: string;
  requestedBy?: string | null;
  expectedCount?: number | null;
  expectedDigest?: string | null;
}

/** Under a legal hold the request stands, and the caller is told by a refusal that nothing is erased yet. */
export async function forget(core: Core, scope: Scope, asked: ForgetRequest): Promise<Erasure> {
  const erasure = await startErasure(core, scope, asked);
  if (!erasure.state.held) return erasure;
  throw new Refusal(
    'LEGAL_HOLD',
    `A legal hold covers this. The request is recorded as erasure ${erasure.id}: what it names is hidden now, and is erased when the hold is lifted.`,
  );
}

/** A small erasure is complete on return. A large one has hidden all of its target, and goes on in the background. */
async function startErasure(core: Core, scope: Scope, asked: ForgetRequest): Promise<Erasure> {
  need(scope, 'FORGET');
  const intake = new Intake();
  const content = {
    reason: intake.required('reason', asked.reason, LIMITS.noteLength),
    requestedBy: intake.optional('requestedBy', asked.requestedBy),
  };
  if (asked.target.matching && asked.expectedCount == null && asked.expectedDigest == null) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'Run `previewForget` on the query first, and pass its `totalCount` as `expectedCount`.',
    );
  }

  const requested = await execute(core, scope, {
    async load(tx, context) {
      const target = await resolveTarget(core, tx, context, asked.target);
      needSomething(context.journal, target);
      const inSpace = await countIn(tx, wholeSpacesOf(target));
      const waiting = target.wholeSpace && target.space && context.journal.get('space', target.space).state.erasure;
      await load(tx, context, 'erasure', waiting ? [waiting] : []);
      const batch = !waiting && sizeOf(target) + inSpace <= BATCH ? await loadBatch(tx, context, target) : null;

      const checks = asked.expectedCount != null || asked.expectedDigest != null;
      const takesWords = target.memories.length + target.cuts.length > 0;
      const traced = batch && inSpace === 0 ? batch.found : null;
      const plan = checks || (takesWords && !traced) ? await loadPlan(core, tx, context, target) : null;
      if (plan) needAsPreviewed(plan, asked);
      const found = takesWords && (plan?.found ?? traced);
      const prints = found ? printsOf(core, context, target, found) : [];
      return { target: { ...target, prints: prints.length > 0 ? prints : null }, inSpace, waiting, batch };
    },
    decide(context, { target, inSpace, waiting, batch }) {
      if (waiting) return context.journal.get('erasure', waiting);
      const event = requestErasure(context, target, content, { count: inSpace });
      if (batch) eraseBatch(context, event.data.erasure, batch, event);
      return context.journal.get('erasure', event.data.erasure);
    },
  });
  return requested.state.completedAt || requested.state.held ? requested : carryOn(core, scope, requested);
}

function needAsPreviewed({ count, digest }: Plan, { expectedCount, expectedDigest }: ForgetRequest): void {
  if ((expectedCount ?? count) !== count) {
    throw new Refusal('CONFLICT', `That would erase ${count} memories, not ${expectedCount}. Preview it again.`);
  }
  if ((expectedDigest ?? digest) !== digest) {
    throw new Refusal('CONFLICT', 'That would erase other words than the preview showed. Preview it again.');
  }
}

/** Takes up the erasures that a crash interrupted or a hold put off. With `wait`, returns only when all have stopped. */
export async function resumeErasures(core: Core, scope: Scope, wait: boolean): Promise<Erasure[]> {
  const unfinished = recordsIn('erasure', await core.db.run(UNFINISHED, { tenant: scope.tenant }));
  const resumed: Erasure[] = [];
  for (const erasure of unfinished) resumed.push(await carryOn(core, scope, erasure, wait));
  return resumed;
}

async function carryOn(core: Core, scope: Scope, erasure: Erasure, wait = false): Promise<Erasure> {
  const { id, state } = erasure;
  if (sizeOf(state) > BATCH) await hide(core, scope, erasure);
  const advance = (as: Scope, place: number): Promise<number | null> =>
    execute(core, as, {
      async load(tx, context) {
        const { space, state } = await loadNamed(tx, context, 'erasure', id);
        return state.completedAt ? null : loadBatch(tx, context, { ...state, space }, place, id);
      },
      decide: (context, batch) => batch && eraseBatch(context, id, batch),
    });
  const finish = async (from: number | null): Promise<void> => {
    const worker = trustedScope(scope.tenant, 'worker:erasure');
    for (let place = from; place !== null;) place = await advance(worker, place);
  };
  const rest = finish(await advance(scope, 0));
  if (wait) await rest;
  else
    rest.catch((error: unknown) =>
      core.log.warn({ err: error, erasure: id }, 'An erasure stopped, and will be resumed'),
    );
  const [current = erasure] = await findRecords(core.db, scope, 'erasure', [id]);
  return current;
}

async function hide(core: Core, scope: Scope, { id, state }: Erasure): Promise<void> {
  const look = await readContext(core, scope);
  const found = await loadTrace(core.db, look, state);
  const doomed = doomedBy(look.journal, found).flatMap((memory) =>
    memory.state.withheldBy.includes(id) ? [] : [memory.id],
  );
  for (let start = 0; start < doomed.length; start += HIDDEN_TOGETHER) {
    const ids = doomed.slice(start, start + HIDDEN_TOGETHER);
    await execute(core, scope, {
      load: (tx, context) => Promise.all([load(tx, context, 'memory', ids), load(tx, context, 'erasure', [id])]),
      decide: (context) => hideDoomed(context, id, ids, countedIn(found).length),
    });
  }
}
