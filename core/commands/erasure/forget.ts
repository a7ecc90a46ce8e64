import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { put } from '../../base/events.ts';
import { LIMITS } from '../../base/limits.ts';
import { type Page, pageOfList, type PageRequest, total } from '../../base/pages.ts';
import type { Erasure, Memory } from '../../base/records.ts';
import { need, type Scope, trustedScope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { load, readContext } from '../../queries/load/records.ts';
import { listMemories } from '../../queries/memories/list.ts';
import { Intake } from '../../reading/intake.ts';
import { trace } from '../../rules/erasure/trace.ts';
import { settle } from '../../rules/lifecycle/settle.ts';
import { withhold } from '../../rules/lifecycle/withhold.ts';
import type { Core } from '../core.ts';
import { commitAndEmbed } from '../vectors.ts';
import { BATCH, doomedBy, request, sizeOf, step } from './steps.ts';
import { type ForgetTarget, resolveTarget, UNERASED } from './targets.ts';

const UNFINISHED = query<{ tenant: string }, NodeRow>('erasure/unfinished');
const COUNT_IN = query<{ space: string }, { count: number }>('erasure/count-in-space');

/** Hiding changes one field of each memory, so a transaction can take more than when it erases. */
const HIDDEN_TOGETHER = 2_000;

export interface ForgetRequest {
  target: ForgetTarget;
  reason: string;
  requestedBy?: string | null;
  expectedCount?: number | null;
}

/** Under a legal hold the request stands, and the caller is told by a refusal that nothing is erased yet. */
export async function forget(core: Core, scope: Scope, asked: ForgetRequest): Promise<Erasure> {
  const erasure = await requestErasure(core, scope, asked);
  if (!erasure.state.held) return erasure;
  throw new Refusal(
    'LEGAL_HOLD',
    `A legal hold covers this. The request is recorded as erasure ${erasure.id}: what it names is hidden now, and is erased when the hold is lifted.`,
  );
}

/** A small erasure is complete on return. A large one has hidden all of its target, and goes on in the background. */
async function requestErasure(core: Core, scope: Scope, asked: ForgetRequest): Promise<Erasure> {
  need(scope, 'FORGET');
  const intake = new Intake();
  const content = {
    reason: intake.required('reason', asked.reason, LIMITS.noteLength),
    requestedBy: intake.optional('requestedBy', asked.requestedBy),
  };
  if (asked.target.matching && asked.expectedCount == null) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'Run `previewForget` on the query first, and pass its `totalCount` as `expectedCount`.',
    );
  }

  const requested = await commitAndEmbed(core, scope, async (tx, context) => {
    const { journal } = context;
    const resolved = await resolveTarget(core, tx, context, asked.target);
    const inSpace =
      resolved.wholeSpace && resolved.space ? total(await tx.run(COUNT_IN, { space: resolved.space })) : null;
    if (asked.expectedCount != null) {
      const count = inSpace ?? (await trace(tx, context, resolved)).erased.size;
      if (count !== asked.expectedCount) {
        throw new Refusal(
          'CONFLICT',
          `That would erase ${count} memories, not ${asked.expectedCount}. Preview it again.`,
        );
      }
    }
    const waiting = resolved.wholeSpace && resolved.space ? journal.get('space', resolved.space).state.erasure : null;
    await load(tx, context, 'erasure', waiting ? [waiting] : []);
    if (waiting) return journal.get('erasure', waiting);

    const event = request(context, resolved, content, { count: inSpace ?? 0 });
    if (sizeOf(resolved) + (inSpace ?? 0) <= BATCH) await step(tx, context, event.data.erasure, 0, event);
    return journal.get('erasure', event.data.erasure);
  });
  return requested.state.completedAt || requested.state.held ? requested : carryOn(core, scope, requested);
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
    commitAndEmbed(core, as, (tx, context) => step(tx, context, id, place));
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
  const found = await trace(core.db, look, state);
  const doomed = doomedBy(look, found).flatMap((memory) => (memory.state.withheldBy.includes(id) ? [] : [memory.id]));
  for (let start = 0; start < doomed.length; start += HIDDEN_TOGETHER) {
    const ids = doomed.slice(start, start + HIDDEN_TOGETHER);
    await commitAndEmbed(core, scope, async (tx, context) => {
      const { journal } = context;
      await Promise.all([load(tx, context, 'memory', ids), load(tx, context, 'erasure', [id])]);
      const erasure = journal.get('erasure', id);
      if (erasure.state.completedAt) return;
      withhold(
        context,
        ids.map((memory) => journal.get('memory', memory)),
        id,
      );
      const [event] = journal.events;
      if (event && erasure.state.count === 0)
        journal.amend(event, put({ ...erasure, state: { ...erasure.state, count: found.erased.size } }));
      await settle(tx, context);
    });
  }
}

export async function previewForget(
  core: Core,
  scope: Scope,
  target: ForgetTarget,
  page: PageRequest,
): Promise<Page<Memory>> {
  need(scope, 'FORGET');
  const look = await readContext(core, scope);
  const resolved = await resolveTarget(core, core.db, look, target);
  if (resolved.wholeSpace)
    return listMemories(core, scope, { ...page, space: target.space, filter: { status: UNERASED } });
  const { erased } = await trace(core.db, look, resolved);
  const ids = [...erased]
    .map((id) => look.journal.get('memory', id))
    .sort((a, b) => a.serial - b.serial)
    .map(({ id }) => id);
  return pageOfList(page, ids, async (some) =>
    (await findRecords(core.db, scope, 'memory', some)).sort((a, b) => a.serial - b.serial),
  );
}
