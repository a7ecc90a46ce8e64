/** Memory as it stood, and how it changed. It only reads, and what has been erased or hidden since stays so. */
import { query } from '../../../cypher/index.ts';
import { shownText } from '../../base/memory-text.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Instant, MemoryStatus } from '../../base/vocabulary.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import { checkPosition, rewind } from '../memories/as-of.ts';
import { spaceFor } from '../spaces.ts';
import type { Store } from '../store.ts';
import { type Stretch, stretches } from './stored.ts';

const REPLAY = query<
  Stretch & { space: string | null; positions: number[] },
  { id: string; statuses: (MemoryStatus | null)[] }
>('proof/replay');
const TIME_AT = query<{ tenant: string; position: number }, { at: Instant }>('proof/time-at');

export interface Standing {
  status: MemoryStatus;
  /** Null if it has been erased or withheld since. */
  text: string | null;
}

export interface Replayed {
  id: string;
  /** Null once the space is erased. */
  space: string | null;
  verbatim: boolean;
  /** For each position that was asked for; null before the memory existed. */
  standings: (Standing | null)[];
}

/** The position of the last event by that time; 0 if there was none. */
export async function positionAt({ db }: Store, scope: Scope, time: Instant): Promise<number> {
  let [low, high] = [0, (await readHead(db, scope)).position];
  while (low < high) {
    const position = Math.ceil((low + high) / 2);
    const [event] = await db.run(TIME_AT, { tenant: scope.tenant, position });
    if (event && event.at <= time) low = position;
    else high = position - 1;
  }
  return low;
}

/** Each memory that existed at any of the positions, oldest first. */
export async function* replay(
  store: Store,
  scope: Scope,
  positions: number[],
  spaceName?: string,
): AsyncGenerator<Replayed> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  for (const position of positions) await checkPosition(store, scope, position);
  const space = spaceName === undefined ? null : spaceFor(store, scope, spaceName).id;
  const { serial } = await readHead(store.db, scope);
  for (const serials of stretches(scope.tenant, serial, 1_000)) {
    const rows = await store.db.run(REPLAY, { ...serials, space, positions });
    const existing = rows.filter(({ statuses }) => statuses.some(Boolean));
    const memories = await findRecords(
      store.db,
      scope,
      'memory',
      existing.map(({ id }) => id),
    );
    const spaces = await findRecords(
      store.db,
      scope,
      'space',
      memories.map((memory) => memory.space),
    );
    const names = new Map(spaces.map(({ id, content }) => [id, content?.name]));
    const current = new Map(memories.map((memory) => [memory.id, memory]));
    const texts = await Promise.all(
      positions.map(async (position) => {
        const then = await rewind(store, memories, position);
        return new Map(
          then.map((memory) => [memory.id, memory.state.status === 'WITHHELD' ? null : shownText(memory)]),
        );
      }),
    );
    for (const { id, statuses } of existing) {
      const memory = current.get(id);
      if (!memory) continue;
      const standings = statuses.map((status, index) => status && { status, text: texts[index]?.get(id) ?? null });
      yield { id, space: names.get(memory.space) ?? null, verbatim: memory.state.verbatim, standings };
    }
  }
}
