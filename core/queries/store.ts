import type { Logger } from 'pino';
import { type Database, query } from '../../cypher/index.ts';
import type { Instant } from '../base/vocabulary.ts';
import type { Ledger } from '../ledger/commit.ts';
import type { Keyring } from '../ledger/keyring.ts';
import type { Policies } from './policy/cache.ts';

/** One Neo4j server's tenants, as far as reading them goes. */
export interface Store {
  db: Database;
  /** Whether it is the Neo4j that Memtrail runs for itself, and so purges. */
  ownStore: boolean;
  ledger: Ledger;
  keyring: Keyring;
  policies: Policies;
  now: () => Instant;
  /** Never given content. */
  log: Logger;
}

const PING = query<object, { ok: true }>('store/ping');

export async function isDatabaseUp({ db }: Store): Promise<boolean> {
  return db.run(PING, {}).then(
    () => true,
    () => false,
  );
}

export { isOutOfMemory, isUnavailable, type Runner } from '../../cypher/index.ts';
