import { query } from '../../cypher/index.ts';
import { need, type Scope, trustedScope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { type Erasure, findRecords, load, type Memory, lookAt, type NodeRow, put, recordsIn } from '../ledger/index.ts';
import { settle } from '../lifecycle/settle.ts';
import { withhold } from '../lifecycle/withhold.ts';
import { LIMITS } from '../limits.ts';
import { commitAndEmbed, listMemories } from '../memories/index.ts';
import { type Page, pageOfList, type PageRequest, total } from '../pages.ts';
import { BATCH, doomedBy, request, sizeOf, step } from './steps.ts';
import { aimAt, type ForgetTarget, UNERASED } from './targets.ts';
import { trace } from './trace.ts';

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

  const requested = await commitAndEmbed(core, scope, async (tx, moment) => {
    const { journal } = moment;
    const aim = await aimAt(core, tx, moment, asked.target);
    const inSpace = aim.wholeSpace && aim.space ? total(await tx.run(COUNT_IN, { space: aim.space })) : null;
    if (asked.expectedCount != null) {
      const count = inSpace ?? (await trace(tx, moment, aim)).erased.size;
      if (count !== asked.expectedCount) {
        throw new Refusal(
          'CONFLICT',
          `That would erase ${count} memories, not ${asked.expectedCount}. Preview it again.`,
        );
      }
    }
    const waiting = aim.wholeSpace && aim.space ? journal.get('space', aim.space).state.erasure : null;
    await load(tx, moment, 'erasure', waiting ? [waiting] : []);
    if (waiting) return journal.get('erasure', waiting);

    const event = request(moment, aim, content, { count: inSpace ?? 0 });
    if (sizeOf(aim) + (inSpace ?? 0) <= BATCH) await step(tx, moment, event.data.erasure, 0, event);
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
    commitAndEmbed(core, as, (tx, moment) => step(tx, moment, id, place));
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
  const look = await lookAt(core, scope);
  const found = await trace(core.db, look, state);
  const doomed = doomedBy(look, found).flatMap((memory) => (memory.state.withheldBy.includes(id) ? [] : [memory.id]));
  for (let start = 0; start < doomed.length; start += HIDDEN_TOGETHER) {
    const ids = doomed.slice(start, start + HIDDEN_TOGETHER);
    await commitAndEmbed(core, scope, async (tx, moment) => {
      const { journal } = moment;
      await Promise.all([load(tx, moment, 'memory', ids), load(tx, moment, 'erasure', [id])]);
      const erasure = journal.get('erasure', id);
      if (erasure.state.completedAt) return;
      withhold(
        moment,
        ids.map((memory) => journal.get('memory', memory)),
        id,
      );
      const [event] = journal.events;
      if (event && erasure.state.count === 0)
        journal.amend(event, put({ ...erasure, state: { ...erasure.state, count: found.erased.size } }));
      await settle(tx, moment);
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
  const look = await lookAt(core, scope);
  const aim = await aimAt(core, core.db, look, target);
  if (aim.wholeSpace) return listMemories(core, scope, { ...page, space: target.space, filter: { status: UNERASED } });
  const { erased } = await trace(core.db, look, aim);
  const ids = [...erased]
    .map((id) => look.journal.get('memory', id))
    .sort((a, b) => a.serial - b.serial)
    .map(({ id }) => id);
  return pageOfList(page, ids, async (some) =>
    (await findRecords(core.db, scope, 'memory', some)).sort((a, b) => a.serial - b.serial),
  );
}
