/** Takes a run back, its last batch first. It restores states and dates, and never words, so nothing erased returns. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { type Draft, erase, put, revised } from '../../base/events.ts';
import { isHeld } from '../../base/memory-text.ts';
import type { Evidence, Memory, MemoryState } from '../../base/records.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import { overlaps } from '../../base/spans.ts';
import type { Core } from '../../commands/core.ts';
import { execute, recordEvents } from '../../commands/execute.ts';
import { readEnvelope } from '../../ledger/format.ts';
import { loadNaming } from '../../queries/load/entities.ts';
import { loadHolds } from '../../queries/load/erasure.ts';
import { loadKnown } from '../../queries/load/facts.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import { rewind } from '../../queries/memories/as-of.ts';
import { entering, rule, spaceStateOf, takeEffect } from '../../rules/capture/standing.ts';
import type { LoadContext, RuleContext } from '../../rules/context.ts';
import { isUnderHold } from '../../rules/erasure/holds.ts';
import { dropOrphans } from '../../rules/erasure/orphans.ts';
import { DROPPED } from '../../rules/lifecycle/states.ts';
import { setAside } from './apply.ts';
import { guardedIn } from './plan.ts';
import { type RunEvent, runEvents } from './runs.ts';

const ENVELOPES = query<{ tenant: string; after: number; upTo: number }, { envelope: string }>('regenerate/envelopes');

export interface Undone {
  run: string;
  /** The run's new facts that are taken back. */
  withdrawn: number;
  /** Facts that it dropped or replaced, and that are back. */
  restored: number;
  /** Its new facts that stay, since they were said again, replaced, approved or otherwise touched since. */
  kept: number;
}

/** A fact as a batch found it (none for one that it made), as it left it, and as it is. */
interface History {
  before: Memory | undefined;
  after: MemoryState;
  now: Memory;
}

/** Goes on from where an earlier attempt stopped. */
export async function undoRegeneration(core: Core, scope: Scope, run: string): Promise<Undone> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const [started] = await runEvents(core.db, scope, 'started', run);
  if (!started)
    throw new Refusal('NOT_FOUND', 'There is no such run. The ledger’s `regeneration.started` events list them.');
  if ((await runEvents(core.db, scope, 'undone', run)).length > 0)
    throw new Refusal('CONFLICT', 'That run is already undone.');

  const undone: Undone = { run, withdrawn: 0, restored: 0, kept: 0 };
  const reverted = new Set((await runEvents(core.db, scope, 'reverted', run)).map(({ batch }) => batch));
  for (const batch of (await runEvents(core.db, scope, 'advanced', run)).reverse()) {
    if (reverted.has(batch.position) || batch.position === batch.after + 1) continue;
    const counts = await execute(core, scope, {
      load: (tx, context) => loadRevert(core, tx, context, batch),
      decide: (context, loaded) => revert(context, batch, loaded),
    });
    for (const key of ['withdrawn', 'restored', 'kept'] as const) undone[key] += counts[key];
  }
  await recordEvents(core, scope, { type: 'regeneration.undone', space: started.space, data: { run } });
  return undone;
}

interface Reverting {
  /** Of the facts that the batch changed and that can still be changed back. */
  open: History[];
  /** Those that it made and that nothing has touched since. */
  untouched: Memory[];
  sources: Set<string>;
}

async function loadRevert(
  core: Core,
  tx: Runner,
  context: LoadContext,
  batch: RunEvent<'advanced'>,
): Promise<Reverting> {
  const { journal } = context;
  const space = await loadNamed(tx, context, 'space', batch.space ?? '');
  const { histories, sources } = await historyOf(core, tx, context, batch);
  const guarded = await guardedIn(tx, journal);
  const open = space.state.erasure ? [] : histories.filter(({ now }) => now.content && now.state.status !== 'WITHHELD');
  const untouched = untouchedOf(histories, guarded).filter((fact) => open.some(({ now }) => now === fact));
  await loadHolds(tx, context);
  await loadSourcesOf(
    tx,
    journal,
    untouched.map(({ id }) => id),
  );
  await loadNaming(tx, journal, untouched);
  const triples = open.flatMap(({ before, now }) => (before && now.content?.triples) ?? []);
  await loadKnown(tx, context, space.id, { triples });
  return { open, untouched, sources };
}

function revert(
  context: RuleContext,
  batch: RunEvent<'advanced'>,
  { open, untouched, sources }: Reverting,
): Omit<Undone, 'run'> {
  const { journal } = context;
  const { run, position, space } = batch;
  const made = open.filter(({ before }) => !before);
  const waiting = untouched.filter(({ state }) => isHeld(state.status));
  const frozen = isUnderHold(journal, { erased: new Set(waiting.map(({ id }) => id)), cuts: new Map() });
  const discarded = frozen ? [] : waiting;
  const archived = untouched.filter(({ state }) => !isHeld(state.status));
  const withdrawn = new Set([...archived, ...discarded].map(({ id }) => id));

  const cause = journal.emit({
    type: 'regeneration.reverted',
    space,
    cause: position,
    data: { run, batch: position },
  });
  const earlier = new Set(open.flatMap(({ before }) => before?.id ?? []));
  for (const source of journal.all('source')) {
    const own = sources.has(source.id);
    if (!own && !source.state.evidence.some(({ memory }) => withdrawn.has(memory))) continue;
    const evidence = source.state.evidence.flatMap(({ droppedBy, ...item }): Evidence[] => {
      if (withdrawn.has(item.memory)) return [{ ...item, droppedBy: droppedBy ?? run }];
      if (own && item.drawnBy === run && earlier.has(item.memory)) return [];
      return [droppedBy && !(own && droppedBy === run) ? { ...item, droppedBy } : item];
    });
    journal.amend(cause, put({ ...source, state: { ...source.state, evidence } }));
  }
  discard(context, discarded, cause);
  setAside(
    context,
    archived.map((fact) => ({ fact, cause })),
  );

  const stillReplaced = new Set(
    [...sources].flatMap((id) => {
      const { evidence } = journal.get('source', id).state;
      const staying = evidence.filter(({ drawnBy, droppedBy }) => drawnBy === run && !droppedBy);
      return evidence.flatMap(({ memory, focus }) =>
        staying.some((item) => overlaps(item.focus, focus)) ? [memory] : [],
      );
    }),
  );
  const returning = open.filter(({ before, after, now: { state } }) => {
    if (!before || before.state.status === after.status || state.status !== after.status) return false;
    if (state.status === 'SUPERSEDED') return withdrawn.has(state.supersededBy ?? '');
    return state.rule === DROPPED && !stillReplaced.has(before.id);
  });
  for (const history of open) unsay(context, history, cause);
  const restored = reinstate(context, batch, returning, cause);
  return { withdrawn: withdrawn.size, restored, kept: made.length - withdrawn.size };
}

/** The batch's own facts that nothing has touched since. One that a kept or erased fact replaced stays as its history. */
function untouchedOf(histories: readonly History[], guarded: ReadonlySet<string>): Memory[] {
  const made = new Map(histories.flatMap((history) => (history.before ? [] : [[history.now.id, history]])));
  const isUntouched = ({ after, now: { id, state } }: History): boolean => {
    const successor = made.get(state.supersededBy ?? '');
    const same = state.status === after.status && state.statements <= after.statements;
    return same && !guarded.has(id) && (!successor || isUntouched(successor));
  };
  return [...made.values()].filter(isUntouched).map(({ now }) => now);
}

async function historyOf(
  core: Core,
  tx: Runner,
  context: LoadContext,
  { after, position }: RunEvent<'advanced'>,
): Promise<{ histories: History[]; sources: Set<string> }> {
  const rows = await tx.run(ENVELOPES, { tenant: context.scope.tenant, after, upTo: position });
  const changes = rows.flatMap(({ envelope }) => readEnvelope(envelope).changes);
  const states = new Map(
    changes.flatMap(({ kind, id, state }) => (kind === 'memory' ? [[id, state as MemoryState]] : [])),
  );
  const facts = [...states].filter(([, { verbatim }]) => !verbatim);
  const sources = new Set(changes.flatMap(({ kind, id }) => (kind === 'source' ? [id] : [])));
  await load(
    tx,
    context,
    'memory',
    facts.map(([id]) => id),
  );
  await load(tx, context, 'source', [...sources]);
  const current = facts.map(([id]) => context.journal.get('memory', id));
  const before = new Map((await rewind(core, current, after)).map((memory) => [memory.id, memory]));
  return {
    histories: facts.map(([id, state]) => ({
      before: before.get(id),
      after: state,
      now: context.journal.get('memory', id),
    })),
    sources,
  };
}

/** A held fact cannot be archived, which would show it. Its record goes, and the words that it hid are as they were. */
function discard({ journal }: RuleContext, facts: readonly Memory[], event: Draft): void {
  const state = { status: 'FORGOTTEN', rule: DROPPED, sensitivity: 'NORMAL' } as const;
  for (const fact of facts) journal.amend(event, erase({ ...revised(fact, state), content: null }));
  dropOrphans(journal, facts, (change) => journal.amend(event, change));
}

/** Takes back what counting a source again did to a fact that was there before, where nothing has changed that since. */
function unsay({ journal }: RuleContext, { before, after, now }: History, cause: Draft): void {
  if (!before || (after.statements === before.state.statements && after.status !== before.state.status)) return;
  const back = <Field extends keyof MemoryState>(field: Field): MemoryState[Field] =>
    (now.state[field] === after[field] ? before.state : now.state)[field];
  const statements = Math.max(1, now.state.statements - (after.statements - before.state.statements));
  const state = {
    statements,
    at: back('at'),
    confidence: back('confidence'),
    touchedAt: back('touchedAt'),
    decayed: back('decayed'),
  };
  const dates = now.state.version === after.version ? { validFrom: before.content?.validFrom ?? null } : undefined;
  journal.emit({ type: 'memory.dated', space: now.space, cause, changes: [put(revised(now, state, dates))] });
}

/** A fact comes back as it was, or as history where something newer contradicts it, or not at all where it was said anew. */
function reinstate(
  context: RuleContext,
  batch: RunEvent<'advanced'>,
  histories: readonly History[],
  cause: Draft,
): number {
  const { journal } = context;
  // It meets only what has been said since the batch. Against the rest, it stood before.
  const spaceState = spaceStateOf(context, batch.space ?? '', (fact) =>
    fact.state.touchedAt > batch.at ? fact : null,
  );
  let restored = 0;
  for (const { before, now } of histories) {
    if (!before) continue;
    const state = { status: before.state.status, rule: before.state.rule, supersededBy: null };
    const fact = revised(journal.get('memory', now.id), state, { validTo: before.content?.validTo ?? null });
    const rulings = rule(spaceState, fact, { phases: fact.content?.triples.map(() => 'holds') });
    if (rulings.some(({ op }) => op === 'merge')) continue;
    const entered = before.state.status === 'ACTIVE' ? entering(spaceState, fact, rulings) : fact;
    const event = journal.emit({ type: 'memory.reinstated', space: fact.space, cause, changes: [put(entered)] });
    if (before.state.status === 'ACTIVE') takeEffect(spaceState, entered, rulings, event);
    restored++;
  }
  return restored;
}
