import { query, type Runner } from '../../../cypher/index.ts';
import { entityKey } from '../../base/names.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { Journal } from '../../rules/journal.ts';

const BY_KEY = query<{ space: string; keys: string[] }, NodeRow>('entities/by-key');
const GROUPS = query<{ ids: string[] }, NodeRow>('entities/groups');

/** Loads the entities that have these names, each with all its other names. */
export async function loadEntitiesNamed(
  tx: Runner,
  journal: Journal,
  space: string,
  names: Iterable<string>,
): Promise<void> {
  const keys = [...new Set([...new Set(names)].map(entityKey))];
  if (keys.length > 0) journal.know(recordsIn('entity', await tx.run(BY_KEY, { space, keys })));
}

/** Loads entities that the scope is known to reach, each with all its other names. */
export async function loadEntityGroups(tx: Runner, journal: Journal, ids: string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('entity', await tx.run(GROUPS, { ids })));
}
