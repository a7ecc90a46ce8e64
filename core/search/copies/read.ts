/** Fills a copy from Neo4j, and brings it up to date from the space's events. */
import { query, type Runner } from '../../../cypher/index.ts';
import { unit } from '../../models/vectors.ts';
import { cardOf, type CardRow } from '../cards.ts';
import type { SearchedSpace } from '../types.ts';
import { Copy, type Entry } from './copy.ts';

type EntryRow = Omit<Entry, 'card' | 'vector'> & { card: CardRow; vector: number[] | null };

interface Changes {
  events: number;
  sawRevision: boolean;
  regrouped: boolean;
  changed: number[];
  used: [serial: number, recalls: number, at: string][];
}

const SERIALS = query<{ space: string }, { serials: number[] }>('search/serials');
const ENTRIES = query<object, EntryRow>('search/entries');
const CHANGES = query<{ space: string; after: number; revision: number; most: number }, Changes>('search/changes');

/** Decoding a page holds up the event loop for a few milliseconds. */
const PAGE = 100;
/** A recall does not wait for more than this many events or memories to be read. */
const MOST_CHANGES = 500;

async function read(db: Runner, space: string, copy: Copy, serials: number[]): Promise<void> {
  if (serials.length === 0) return;
  const rows = await db.run(ENTRIES, { spaces: [space], serials, statuses: [], vector: null, anyQuestion: null });
  for (const { card, vector, position, status, length, awaitsVector, follows, origins, entities } of rows) {
    copy.put({
      card: cardOf(card),
      vector: vector && unit(vector),
      position,
      status,
      length,
      awaitsVector,
      follows,
      origins,
      entities,
    });
  }
}

/** Null where it would take more than `mostBytes`. */
export async function makeCopy(
  db: Runner,
  space: string,
  mostBytes: number,
  signal: AbortSignal,
): Promise<Copy | null> {
  const copy = new Copy();
  const [{ serials } = { serials: [] }] = await db.run(SERIALS, { space });
  for (let start = 0; start < serials.length && !signal.aborted; start += PAGE) {
    await read(db, space, copy, serials.slice(start, start + PAGE));
    if (copy.bytes > mostBytes) return null;
  }
  return copy;
}

/** Applies what happened to the space `after` a position. False where the copy must be made anew instead. */
export async function catchUp(db: Runner, space: SearchedSpace, copy: Copy, after: number): Promise<boolean> {
  const [changes] = await db.run(CHANGES, { space: space.id, after, revision: space.revision, most: MOST_CHANGES });
  if (!changes || changes.events >= MOST_CHANGES || changes.changed.length > MOST_CHANGES) return false;
  if (changes.regrouped || (space.revision > after && !changes.sawRevision)) return false;
  // A vector is written after its commit, with no event.
  await read(db, space.id, copy, [...changes.changed, ...[...copy.awaitingVector].slice(0, MOST_CHANGES)]);
  for (const [serial, recalls, at] of changes.used) copy.noteUse(serial, recalls, Date.parse(at));
  return true;
}
