/** What was learned, changed and dropped between two moments, and why. */
import { query } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import type { EventType } from '../base/events.ts';
import { type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../base/pages.ts';
import type { Memory } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import type { Instant, MemoryStatus } from '../base/vocabulary.ts';
import { findRecords, readHead } from '../ledger/read.ts';
import type { Journal } from '../rules/journal.ts';
import { rewind } from './memories/as-of.ts';
import { positionAt } from './proof/replay.ts';
import { spaceFor } from './spaces.ts';
import type { Store } from './store.ts';

/** Exactly one is given. */
export interface Moment {
  position?: number | null;
  at?: Instant | null;
}

export interface Change {
  kind: 'LEARNED' | 'RESTORED' | 'CHANGED' | 'DROPPED';
  before: Memory | null;
  after: Memory;
  why: string;
  /** Of the event that is why; null in a preview. */
  position: number | null;
}

/** The events of a space, or those of an undo, after one position and up to another. */
export interface Stretch {
  space: string | null;
  undo: string | null;
  from: number;
  to: number;
  verbatim: boolean | null;
}

interface Row {
  id: string;
  serial: number;
  was: MemoryStatus | null;
  now: MemoryStatus;
  why: { type: EventType; position: number };
}

type Params = Stretch & { telling: string[]; after: number };

const LIST = query<Params & Window, Row>('undo/list-changes');
const COUNT = query<Params, { count: number }>('undo/count-changes');

/** Every type of event that changes a memory's status or what it says. */
const WHY: Partial<Record<EventType, string>> = {
  'memory.saved': 'It was said.',
  'memory.restated': 'It was said again.',
  'memory.admitted': 'It was approved or confirmed.',
  'memory.edited': 'It was edited.',
  'memory.promoted': 'It was made a core fact.',
  'memory.demoted': 'It is no longer a core fact.',
  'memory.superseded': 'Something newer replaced it.',
  'memory.archived': 'It was archived.',
  'memory.restored': 'It was restored from the archive.',
  'memory.withheld': 'An erasure or a withdrawn consent hides it.',
  'memory.released': 'Nothing hides it any more.',
  'memory.forgotten': 'An erasure reached it.',
  'memory.rejected': 'A rejection reached it.',
  'memory.undone': 'What it came from is undone.',
  'memory.reinstated': 'What had taken it away is undone.',
  'memory.redecided': 'An undo changes what it rests on.',
};

function kindOf(was: MemoryStatus | null, now: MemoryStatus): Change['kind'] | null {
  if (was === 'ACTIVE') return now === 'ACTIVE' ? 'CHANGED' : 'DROPPED';
  if (was === null || was === 'PENDING' || was === 'QUARANTINED')
    return now === 'ACTIVE' ? 'LEARNED' : was && now === 'UNDONE' ? 'DROPPED' : null;
  if (was === now) return null;
  return now === 'ACTIVE' || was === 'UNDONE' ? 'RESTORED' : now === 'UNDONE' ? 'DROPPED' : null;
}

/** As positions. Without `from` it is the ledger's start, and without `to` its `last` position. */
export async function spanOf(
  store: Store,
  scope: Scope,
  moments: { from?: Moment | null; to?: Moment | null },
  last: number,
): Promise<{ from: number; to: number }> {
  const positionOf = async (moment: Moment | null | undefined, otherwise: number): Promise<number> =>
    moment?.at != null ? Math.min(last, await positionAt(store, scope, moment.at)) : (moment?.position ?? otherwise);
  const [from, to] = await Promise.all([positionOf(moments.from, 0), positionOf(moments.to, last)]);
  if (Math.max(from, to) > last) throw new Refusal('BAD_USER_INPUT', `The ledger ends at position ${last}.`);
  if (from > to) throw new Refusal('BAD_USER_INPUT', '`from` is later than `to`.');
  return { from, to };
}

export async function listChanges(
  store: Store,
  scope: Scope,
  request: PageRequest & { space?: string | null; from?: Moment | null; to?: Moment | null; verbatim?: boolean | null },
): Promise<Page<Change>> {
  need(scope, 'READ', 'REVIEW', 'AUDIT');
  const space = spaceFor(store, scope, request.space).id;
  const span = await spanOf(store, scope, request, (await readHead(store.db, scope)).position);
  return pageOfChanges(store, scope, { ...span, space, undo: null, verbatim: request.verbatim ?? null }, request);
}

/** The stretch must be one that the scope reaches. */
export async function pageOfChanges(
  store: Store,
  scope: Scope,
  stretch: Stretch,
  request: PageRequest,
): Promise<Page<Change>> {
  const params = { ...stretch, telling: Object.keys(WHY) };
  const window = windowOf(request);
  const rows = await store.db.run(LIST, { ...params, ...window });
  const current = await findRecords(
    store.db,
    scope,
    'memory',
    rows.map(({ id }) => id),
  );
  const at = async (position: number): Promise<Map<string, Memory>> =>
    new Map((await rewind(store, current, position)).map((memory) => [memory.id, memory]));
  const [earlier, later] = await Promise.all([at(stretch.from), at(stretch.to)]);
  const changes = rows.flatMap(({ id, was, now, why: { type, position } }): Change[] => {
    const [kind, after] = [kindOf(was, now), later.get(id)];
    return kind && after ? [{ kind, before: earlier.get(id) ?? null, after, why: WHY[type] ?? type, position }] : [];
  });
  const count = (): Promise<number> => store.db.run(COUNT, { ...params, after: 0 }).then(total);
  return pageOf(window, changes, ({ after }) => after.serial, count);
}

/** The same for events that are only decided. */
export function changesIn(journal: Journal): Change[] {
  const reasons = new Map(
    journal.events.flatMap(({ type, changes = [] }) => changes.map(({ record }) => [record.id, WHY[type]] as const)),
  );
  return [...reasons]
    .flatMap(([id, why]): Change[] => {
      const [before = null, after] = [journal.before('memory', id), journal.find('memory', id)];
      const kind = after && kindOf(before?.state.status ?? null, after.state.status);
      return kind && why ? [{ kind, before, after, why, position: null }] : [];
    })
    .sort((a, b) => (a.after.serial || Infinity) - (b.after.serial || Infinity) || 0);
}
