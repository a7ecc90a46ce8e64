/** What was shown, and to whom. */
import { query } from '../../../cypher/index.ts';
import { isHeld } from '../../base/memory-text.ts';
import { type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../../base/pages.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { findRecords } from '../../ledger/read.ts';
import { rewind } from '../memories/as-of.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { type EventRow, type EventView, toView } from './events.ts';

const OF_RECALL = query<Reach & { recall: string }, EventRow>('audit/events-of-recall');
const LIST_READERS = query<Reach & Window & { memory: string }, Reader>('audit/list-readers');
const COUNT_READERS = query<Reach & { memory: string }, { count: number }>('audit/count-readers');

export interface PastRecall {
  id: string;
  at: Instant;
  actor: string;
  mode: 'HYBRID' | 'FALLBACK';
  queryHash: string;
  /** One for each space that it read and that the scope reaches. */
  events: EventView[];
}

export interface ShownMemory {
  version: number;
  memory: Memory;
  current: Memory;
}

export interface Reader {
  actor: string;
  /** The position at which they first saw it. */
  place: number;
  firstAt: Instant;
  lastAt: Instant;
  recalls: number;
  reads: number;
}

export async function pastRecall(store: Store, scope: Scope, id: string): Promise<PastRecall | null> {
  need(scope, 'AUDIT');
  const events = (await store.db.run(OF_RECALL, { ...reachOf(store, scope), recall: id })).map(toView);
  if (!events[0]) return null;
  const { at, actor, data } = events[0];
  return { id, at, actor, mode: data.mode as PastRecall['mode'], queryHash: String(data.queryHash), events };
}

/** A recall's memories as they stood when it was served. One that is erased or held now is given as it is now. */
export async function shownBy(store: Store, scope: Scope, { events }: PastRecall): Promise<ShownMemory[]> {
  const shown = events.flatMap((event) => event.shown);
  const ids = shown.map(({ id }) => id);
  const now = await findRecords(store.db, scope, 'memory', ids);
  const byId = (memories: Memory[]): Map<string, Memory> => new Map(memories.map((memory) => [memory.id, memory]));
  const [currents, earlier] = [byId(now), byId(await rewind(store, now, events[0]?.position))];
  return shown.flatMap(({ id, version }) => {
    const current = currents.get(id);
    if (!current) return [];
    return [{ version, current, memory: isHeld(current.state.status) ? current : (earlier.get(id) ?? current) }];
  });
}

export async function readersOf(
  store: Store,
  scope: Scope,
  memory: string,
  request: PageRequest,
): Promise<Page<Reader>> {
  need(scope, 'AUDIT');
  const params = { ...reachOf(store, scope), memory };
  const window = windowOf(request);
  return pageOf(
    window,
    await store.db.run(LIST_READERS, { ...params, ...window }),
    ({ place }) => place,
    () => store.db.run(COUNT_READERS, params).then(total),
  );
}
