/** Neo4j keeps deleted values in its files. This says which erasures still wait for a purge, and for how long they may. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { EventType } from '../../base/events.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Store } from '../store.ts';

/** An event that erased: when, under which policy, and the policy that is in force now, each by its hash. */
export interface Erasing {
  tenant: string;
  at: Instant;
  policy: string;
  inForce: string;
}

/** Bytes that have been in the files since `at`, and are to be gone by `dueBy`. */
export interface Owed {
  tenant: string;
  at: Instant;
  dueBy: Instant;
}

const OWED = query<{ keyring: string; tenant: string | null; types: EventType[] }, Erasing & { position: number }>(
  'purge/owed',
);
const REMAINS = query<{ keyring: string }, Owed & { id: string }>('purge/remains');
const ALARM = query<object, { alarm: string | null }>('purge/alarm');

const ERASING: EventType[] = ['memory.forgotten', 'memory.rejected', 'records.erased', 'erasure.completed'];

export type StoreFiles =
  | { state: 'CLEARED'; clearedAt: Instant }
  | { state: 'WAITING' | 'BLOCKED'; dueBy: Instant }
  | { state: 'LEFT_TO_OPERATOR' };

/** A later policy can bring a deadline forward, and cannot put it off. */
export async function deadlineOf({ db, policies }: Store, { tenant, at, policy, inForce }: Erasing): Promise<Instant> {
  const both = await Promise.all([policy, inForce].map((hash) => policies.byHash(db, tenant, hash)));
  const hours = Math.min(...both.map(({ erasure }) => erasure.purgeWithinHours));
  return new Date(Date.parse(at) + hours * 3_600_000).toISOString();
}

/** What this tenant, or any, has erased since its last purge, with the `position` at which that began. */
export async function owedErasures(store: Store, tenant: string | null): Promise<(Owed & { position: number })[]> {
  const rows = await store.db.run(OWED, { keyring: store.keyring.id, tenant, types: ERASING });
  return Promise.all(rows.map(async (row) => ({ ...row, dueBy: await deadlineOf(store, row) })));
}

/** The tenants that were erased, or moved to another server, since the last purge. */
export function owedRemains({ db, keyring }: Store): Promise<(Owed & { id: string })[]> {
  return db.run(REMAINS, { keyring: keyring.id });
}

/** Why the last purge failed, or null. It may name any tenant, so it is for the operator alone. */
export async function purgeAlarm(db: Runner): Promise<string | null> {
  return (await db.run(ALARM, {}))[0]?.alarm ?? null;
}

/** For bytes that no purge has taken yet. */
export async function untilPurged(store: Store, dueBy: Instant): Promise<StoreFiles> {
  if (!store.ownStore) return { state: 'LEFT_TO_OPERATOR' };
  return { state: (await purgeAlarm(store.db)) === null ? 'WAITING' : 'BLOCKED', dueBy };
}

export function describeStoreFiles(files: StoreFiles): string {
  const kept = 'Neo4j may keep deleted values in its store, index and log files.';
  switch (files.state) {
    case 'CLEARED':
      return `The database was written anew at ${files.clearedAt}, and its old files were deleted.`;
    case 'WAITING':
      return `${kept} Memtrail clears them by ${files.dueBy}.`;
    case 'BLOCKED':
      return `${kept} They are due to be cleared by ${files.dueBy}, and the last try failed: \`memtrail doctor\` tells the operator why.`;
    case 'LEFT_TO_OPERATOR':
      return `${kept} That Neo4j is not Memtrail’s own, so clearing them is up to whoever runs it.`;
  }
}
