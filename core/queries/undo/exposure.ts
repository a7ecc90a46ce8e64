/** Who was shown what an undo takes back, and what was answered on the strength of it. */
import { query } from '../../../cypher/index.ts';
import type { Draft } from '../../base/events.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';

/** A memory, and the positions between which it said what is taken back. */
export interface Exposed {
  id: string;
  since: number;
  until: number;
}

export interface Exposure {
  /** The recall's. */
  id: string;
  position: number;
  at: Instant;
  actor: string;
  /** Memories' ids. */
  showed: string[];
  replies: string[];
}

const RECALLS = query<{ exposed: readonly Exposed[] }, Omit<Exposure, 'replies'>>('undo/exposure');
const REPLIES = query<Reach & { recalls: string[] }, { recall: string; replies: string[] }>('undo/replies');

/** Of events that are only decided. */
export function exposedBy(events: readonly Draft[]): Exposed[] {
  return events.flatMap(({ data, changes = [] }) => {
    const since = data && 'since' in data ? data.since : null;
    const memory = changes.find(({ record }) => record.kind === 'memory')?.record;
    return typeof since === 'number' && memory ? [{ id: memory.id, since, until: Number.MAX_SAFE_INTEGER }] : [];
  });
}

/** Oldest first. The memories must be ones that the scope reaches. */
export async function exposureOf(store: Store, scope: Scope, exposed: readonly Exposed[]): Promise<Exposure[]> {
  const recalls = exposed.length > 0 ? await store.db.run(RECALLS, { exposed }) : [];
  if (recalls.length === 0) return [];
  const rows = await store.db.run(REPLIES, { ...reachOf(store, scope), recalls: recalls.map(({ id }) => id) });
  const replies = new Map(rows.map((row) => [row.recall, row.replies]));
  return recalls.map((recall) => ({ ...recall, replies: replies.get(recall.id) ?? [] }));
}
