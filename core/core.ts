import type { Logger } from 'pino';
import { type Database, query } from '../cypher/index.ts';
import type { Extractor } from './capture/extract/types.ts';
import type { Keyring, Ledger } from './ledger/index.ts';
import type { LanguageModel } from './models/language/index.ts';
import type { Embedder } from './models/types.ts';
import type { Vision } from './models/vision/index.ts';
import type { Quotas } from './plans/index.ts';
import type { Policies } from './policy/in-force.ts';
import type { Screener } from './policy/screen/index.ts';
import type { Search } from './recall/search/index.ts';
import type { Instant } from './words.ts';

/** What the product's rules depend on. The composition root makes one for each Neo4j server, and every core function takes it first. */
export interface Core {
  db: Database;
  ledger: Ledger;
  keyring: Keyring;
  policies: Policies;
  screener: Screener;
  extractor: Extractor;
  model: LanguageModel | null;
  embedder: Embedder;
  vision: Vision;
  search: Search;
  /** Null where the operator has set no plans. */
  quotas: Quotas | null;
  now: () => Instant;
  /** Never given content. */
  log: Logger;
}

export { isUnavailable } from '../cypher/index.ts';

const PING = query<object, { ok: true }>('store/ping');

export async function isDatabaseUp({ db }: Core): Promise<boolean> {
  return db.run(PING, {}).then(
    () => true,
    () => false,
  );
}
