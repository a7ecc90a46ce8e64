/** The names behind an envelope's opaque ids. They are content, so they are looked up when read and can be erased. */
import type { Space } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Store } from '../store.ts';

/** Null for an actor that is not a key. */
export async function actorNames(store: Store, scope: Scope, actors: readonly string[]): Promise<(string | null)[]> {
  const keys = new Map((await findRecords(store.db, scope, 'key', actors)).map((key) => [key.id, key]));
  return actors.map((actor) => keys.get(actor)?.content?.name ?? null);
}

/** Null once the space is erased, even if its name has come into use again since. */
export function spaceNameAt(space: Space | null | undefined, at: Instant): string | null {
  return space?.content && space.state.createdAt <= at ? space.content.name : null;
}
