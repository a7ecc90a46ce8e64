import { query, type Runner } from '../../../cypher/index.ts';
import { entityKey } from '../../base/names.ts';
import type { Memory } from '../../base/records.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { entitiesOf } from '../../rules/erasure/orphans.ts';
import { Records } from '../../rules/records.ts';

const BY_KEY = query<{ space: string; keys: string[] }, NodeRow>('entities/by-key');
const GROUPS = query<{ ids: string[] }, NodeRow>('entities/groups');
const STILL_NAMED = query<{ ids: string[]; except: string[] }, NodeRow>('entities/still-named');

/** Loads the entities that have these names, each with all its other names. */
export async function loadEntitiesNamed(
  tx: Runner,
  journal: Records,
  space: string,
  names: Iterable<string>,
): Promise<void> {
  const keys = [...new Set([...new Set(names)].map(entityKey))];
  if (keys.length > 0) journal.know(recordsIn('entity', await tx.run(BY_KEY, { space, keys })));
}

/** Loads entities that the scope is known to reach, each with all its other names. */
export async function loadEntityGroups(tx: Runner, journal: Records, ids: string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('entity', await tx.run(GROUPS, { ids })));
}

/** For memories that may lose their words: their entities, and for each another memory that names it, if there is one. */
export async function loadNaming(tx: Runner, journal: Records, memories: readonly Memory[]): Promise<void> {
  const ids = [...new Set(memories.flatMap(entitiesOf))];
  if (ids.length === 0) return;
  await loadEntityGroups(tx, journal, ids);
  journal.know(recordsIn('memory', await tx.run(STILL_NAMED, { ids, except: memories.map(({ id }) => id) })));
}
