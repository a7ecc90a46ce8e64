import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Undo } from '../../base/records.ts';
import { need, type Scope, trustedScope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { findRecords } from '../../ledger/read.ts';
import { type Change, changesIn, type Moment, spanOf } from '../../queries/changes.ts';
import { follow } from '../../queries/load/erasure.ts';
import { load, readContext } from '../../queries/load/records.ts';
import { resolveUndo, type UndoTarget } from '../../queries/load/undo-targets.ts';
import { loadUndoBatches } from '../../queries/load/undo.ts';
import { type Exposed, exposedBy } from '../../queries/undo/exposure.ts';
import { Intake } from '../../reading/intake.ts';
import { decide, type LoadContext } from '../../rules/context.ts';
import { withDependents } from '../../rules/undo/dependents.ts';
import type { Dependent } from '../../rules/undo/reviews.ts';
import { batchesOf, completeUndo, newUndo, requestUndo } from '../../rules/undo/steps.ts';
import { undoBatch } from '../../rules/undo/undo.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { readAgain } from './read-again.ts';

export const RUNNING = query<{ tenant: string }, { id: string; since: Instant }>('undo/running');

/** How many sources one transaction undoes, which bounds its memory and how long it keeps the tenant's lock. */
export const BATCH = 250;

export interface UndoSelection {
  target: UndoTarget;
  space?: string | null;
  from?: Moment | null;
  to?: Moment | null;
}

export interface UndoPreview {
  count: number;
  position: number;
  changes: Change[];
  dependents: Dependent[];
  exposed: Exposed[];
}

export async function previewUndo(core: Core, scope: Scope, selection: UndoSelection): Promise<UndoPreview> {
  const { look, undo } = await draft(core, scope, selection, '');
  return rehearse(core, look, await widened(core.db, look, undo));
}

/** A small undo is complete on return. A large one is out of every recall by then, and goes on in the background. */
export async function undo(
  core: Core,
  scope: Scope,
  asked: UndoSelection & { reason: string; expectedCount?: number | null },
): Promise<Undo> {
  const reason = new Intake().required('reason', asked.reason, LIMITS.noteLength);
  const { look, undo: named, reverses } = await draft(core, scope, asked, reason);
  if (sizeOf(named) === 0 && reverses === null)
    throw new Refusal('NOT_FOUND', 'The target names no write that still stands. Nothing was undone.');
  const checked = (whole: Undo): Undo => {
    const { count } = whole.state;
    if ((asked.expectedCount ?? count) === count) return whole;
    throw new Refusal('CONFLICT', `That would undo ${count} writes, not ${asked.expectedCount}. Preview it again.`);
  };
  const loadReversed = (tx: Runner, context: LoadContext): Promise<void> =>
    load(tx, context, 'undo', reverses ? [reverses] : []);

  if (sizeOf(named) <= BATCH) {
    return execute(core, scope, {
      async load(tx, context) {
        await loadReversed(tx, context);
        const whole = checked(await widened(tx, context, named));
        return { whole, batches: await loadUndoBatches(core, tx, context, whole, whole.state, readAgain) };
      },
      decide(context, { whole, batches }) {
        const cause = requestUndo(context, whole, reverses);
        for (const batch of batches) undoBatch(context, whole, batch, cause);
        return completeUndo(context, whole.id, cause);
      },
    });
  }

  const whole = checked(await widened(core.db, look, named));
  const hiding = whole.state.lifts ? [] : (await rehearse(core, look, whole)).exposed.map(({ id }) => id);
  const requested = { ...whole, state: { ...whole.state, hiding } };
  await execute(core, scope, { load: loadReversed, decide: (context) => requestUndo(context, requested, reverses) });
  finish(core, requested, scope.tenant).catch((error: unknown) =>
    core.log.warn({ err: error, undo: whole.id }, 'An undo stopped, and will be resumed'),
  );
  return requested;
}

/** Takes up an undo that a crash interrupted. A batch that was done before changes nothing. */
export async function resumeUndo(core: Core, scope: Scope, id: string): Promise<void> {
  for (const stopped of await findRecords(core.db, scope, 'undo', [id])) await finish(core, stopped, scope.tenant);
}

function sizeOf({ state }: Undo): number {
  return state.sources.length + state.memories.length;
}

async function draft(
  core: Core,
  scope: Scope,
  { target, space, ...moments }: UndoSelection,
  reason: string,
): Promise<{ look: LoadContext; undo: Undo; reverses: string | null }> {
  need(scope, 'REVIEW');
  const look = await readContext(core, scope);
  const { from, to } = await spanOf(core, scope, moments, look.head.position);
  const order = await resolveUndo(core, look, target, { space, after: from, upTo: to });
  return { look, undo: newUndo(look, order, reason), reverses: order.reverses };
}

/** With the sources that go with its own, and their spaces: a reply may be kept in another than it recalled from. */
async function widened(runner: Runner, context: LoadContext, undo: Undo): Promise<Undo> {
  if (undo.state.lifts) return undo;
  const sources = await follow(runner, context, withDependents(context.journal, undo));
  const spaces = [...new Set([...undo.state.spaces, ...sources.map((id) => context.journal.get('source', id).space)])];
  const state = { ...undo.state, sources, spaces, count: sources.length };
  return { ...undo, space: spaces.length > 1 ? null : undo.space, state };
}

async function rehearse(core: Core, look: LoadContext, undo: Undo): Promise<UndoPreview> {
  const batches = await loadUndoBatches(core, core.db, look, undo, undo.state, readAgain);
  const { result: dependents, journal } = decide(look.journal, look, (context) =>
    batches.flatMap((batch) => undoBatch(context, undo, batch)),
  );
  const { position } = look.head;
  return {
    count: undo.state.count,
    position,
    changes: changesIn(journal),
    dependents,
    exposed: exposedBy(journal.events),
  };
}

async function finish(core: Core, undo: Undo, tenant: string): Promise<void> {
  const worker = trustedScope(tenant, 'worker:undo');
  for (const work of batchesOf(undo, BATCH)) {
    await execute(core, worker, {
      async load(tx, context) {
        const running = (await tx.run(RUNNING, { tenant })).some(({ id }) => id === undo.id);
        return running ? loadUndoBatches(core, tx, context, undo, work, readAgain) : [];
      },
      decide: (context, batches) => batches.forEach((batch) => undoBatch(context, undo, batch)),
    });
  }
  await execute(core, worker, {
    load: (tx, context) => load(tx, context, 'undo', [undo.id]),
    decide: (context) => completeUndo(context, undo.id),
  });
}
