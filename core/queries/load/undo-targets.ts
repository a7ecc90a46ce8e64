/** From what a caller names to the sources that an undo starts from. */
import { type Query, query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { EventType } from '../../base/events.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Source, Undo } from '../../base/records.ts';
import { type Scope, spaceIds } from '../../base/scope.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { SCREENING } from '../../reading/proposals.ts';
import type { LoadContext } from '../../rules/context.ts';
import { ACTS } from '../../rules/undo/replay.ts';
import { checkReversible, type UndoOrder } from '../../rules/undo/steps.ts';
import { type Reach, reachOf, spaceFor } from '../spaces.ts';
import type { Store } from '../store.ts';
import { loadNamed } from './records.ts';
import { ARRIVALS } from './undo.ts';

interface Row {
  id: string;
  space: string;
  undone: boolean;
}

const BY_ID = query<Reach & { ids: readonly string[] }, Row>('undo/sources-by-id');
const OF_IMPORT = query<Reach & { import: string }, Row>('undo/sources-of-import');
const OF_WRITER = query<Reach & { writer: string }, Row>('undo/sources-of-writer');
const OF_THREAD = query<Reach & { thread: string }, Row>('undo/sources-of-thread');
const OF_EXTRACTOR = query<Reach & { name: string; version: string }, Row>('undo/sources-of-extractor');
const BY_NAME = query<{ space: string; thread: string; name: string }, { id: string }>(
  'erasure/sources-in-conversation',
);
const ACTED_ON = query<
  Reach & { actor: string; types: readonly string[]; after: number; upTo: number },
  Omit<Row, 'undone'>
>('undo/acted-on');
const ENVELOPES = query<{ undo: string; types: EventType[] }, { envelope: string }>('undo/envelopes');

/** Exactly one is given. */
export interface UndoTarget {
  sources?: readonly string[] | null;
  conversation?: { space?: string | null; name: string } | null;
  import?: string | null;
  key?: string | null;
  extractor?: { name: string; version: string } | null;
  undo?: string | null;
}

/** Where, and between which positions, the writes were made. */
export interface Limits {
  space?: string | null;
  after: number;
  upTo: number;
}

export function importKey({ keyring }: Pick<Store, 'keyring'>, { tenant }: Scope, id: string): string {
  atMost('The length of an import’s id', id.length, LIMITS.nameLength);
  return keyring.hash(tenant, 'import', id.trim());
}

/** Its sources are none where all that the target names is undone already. */
export async function resolveUndo(
  store: Store,
  context: LoadContext,
  target: UndoTarget,
  { space, after, upTo }: Limits,
): Promise<UndoOrder> {
  const { db } = store;
  const { scope, head } = context;
  const reach = reachOf(store, scope, space);
  const limited = after > 0 || upTo < head.position;
  if (target.undo != null) {
    if (limited || space != null)
      throw new Refusal('BAD_USER_INPUT', 'An undo is undone whole. Leave out `space`, `from` and `to`.');
    return reversalOf(db, context, await loadUndo(db, context, target.undo));
  }

  let rows = await sourcesOf(store, reach, scope, target);
  if (limited) {
    const arrivals = await db.run(ARRIVALS, { tenant: scope.tenant, ids: rows.map(({ id }) => id) });
    const within = new Set(arrivals.flatMap(({ id, position }) => (after < position && position <= upTo ? id : [])));
    rows = rows.filter(({ id }) => within.has(id));
  }
  if (rows.every(({ undone }) => undone)) rows = [];
  atMost('The number of writes to undo at once', rows.length, LIMITS.undone);
  const writer = target.key ?? null;
  const acted =
    writer === null
      ? []
      : await db.run(ACTED_ON, { ...reach, actor: writer, types: [...ACTS, 'memory.admitted'], after, upTo });
  return {
    ...{ lifts: null, reverses: null, writer, after, upTo },
    ...{ extractor: target.extractor?.name ?? null, extractorVersion: target.extractor?.version ?? null },
    spaces: [...new Set([...rows, ...acted].map((row) => row.space))],
    sources: rows.map(({ id }) => id),
    memories: acted.map(({ id }) => id),
  };
}

async function sourcesOf(store: Store, reach: Reach, scope: Scope, target: UndoTarget): Promise<Row[]> {
  const find = <Params>(cypher: Query<Reach & Params, Row>, params: Params): Promise<Row[]> =>
    store.db.run(cypher, { ...reach, ...params });
  if (target.import != null) return find(OF_IMPORT, { import: importKey(store, scope, target.import) });
  if (target.key != null) return find(OF_WRITER, { writer: target.key });
  if (target.extractor) {
    if (target.extractor.name !== SCREENING.name) return find(OF_EXTRACTOR, target.extractor);
    throw new Refusal(
      'BAD_USER_INPUT',
      'What screening found keeps words hidden. Decide its reviews, or undo its sources.',
    );
  }
  if (target.conversation) {
    const { name } = target.conversation;
    const space = spaceFor(store, scope, target.conversation.space).id;
    const thread = store.keyring.hash(scope.tenant, 'thread', space, name);
    const rows = await find(OF_THREAD, { thread });
    // A name that was not kept as it was sent is known to a reader only as it is shown.
    if (rows.length > 0) return rows;
    return find(BY_ID, { ids: (await store.db.run(BY_NAME, { space, thread, name })).map(({ id }) => id) });
  }
  const ids = [...new Set(target.sources)];
  atMost('The number of ids', ids.length, LIMITS.ids);
  const rows = await find(BY_ID, { ids });
  if (rows.length < ids.length) throw new Refusal('NOT_FOUND', 'There is no such source. Nothing was undone.');
  return rows;
}

/** One that reaches beyond the scope's spaces is refused like one that does not exist. */
export async function loadUndo(runner: Runner, context: LoadContext, id: string): Promise<Undo> {
  const undo = await loadNamed(runner, context, 'undo', id);
  if (!reaches(context.scope, undo)) throw new Refusal('NOT_FOUND', 'There is no such undo.');
  return undo;
}

export function reaches(scope: Scope, { state }: Undo): boolean {
  return state.spaces.every((space) => spaceIds(scope)?.includes(space) ?? true);
}

/** The sources to erase, where an undo is turned into an erasure. */
export async function erasableBy(runner: Runner, undo: Undo): Promise<string[]> {
  checkReversible(undo);
  if (undo.state.lifts === null && undo.state.extractor === null) return sourcesOfUndo(runner, undo.id, true);
  throw new Refusal('BAD_USER_INPUT', 'That undo left its sources standing, so it names nothing to erase.');
}

/** The sources that an undo marked, the last first. Of some it took back only a fact, which `whole` leaves out. */
async function sourcesOfUndo(runner: Runner, undo: string, whole: boolean): Promise<string[]> {
  const changes = (await runner.run(ENVELOPES, { undo, types: ['source.undone'] }))
    .flatMap(({ envelope }) => (JSON.parse(envelope) as Envelope).changes)
    .filter(({ state }) => !whole || (state as Source['state']).undoneBy?.includes(undo));
  return [...new Set(changes.map(({ id }) => id))].reverse();
}

async function reversalOf(runner: Runner, { scope }: LoadContext, undo: Undo): Promise<UndoOrder> {
  checkReversible(undo);
  const { lifts, writer, extractor, extractorVersion, after, upTo, spaces } = undo.state;
  const acts = { tenant: scope.tenant, spaces, types: [...ACTS, 'memory.admitted'], after, upTo };
  const acted = writer === null ? [] : await runner.run(ACTED_ON, { ...acts, actor: writer });
  return {
    ...{ lifts: lifts ? null : undo.id, reverses: undo.id, writer, extractor, extractorVersion, after, upTo, spaces },
    sources: lifts
      ? (await sourcesOfUndo(runner, lifts, extractor === null)).reverse()
      : await sourcesOfUndo(runner, undo.id, false),
    memories: acted.map(({ id }) => id),
  };
}
