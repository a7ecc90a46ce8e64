/** The composition root: makes each dependency once, and hands it to what needs it. */
import { destination, pino } from 'pino';
import { listen } from '../api/index.ts';
import { createTenant } from '../core/access/index.ts';
import { createExtractor } from '../core/capture/extract/model/index.ts';
import type { Core } from '../core/core.ts';
import { createLedger, openKeyring } from '../core/ledger/index.ts';
import { openEmbedder, openReranker } from '../core/models/index.ts';
import { openLanguageModel } from '../core/models/language/index.ts';
import { checkEmbedder } from '../core/models/store.ts';
import { createPolicies } from '../core/policy/in-force.ts';
import { createScreener } from '../core/policy/screen/index.ts';
import { watchLedgers } from '../core/proof/index.ts';
import { createSearch, ensureSearchIndexes } from '../core/recall/search/index.ts';
import { type Connection, migrate, openDatabase } from '../cypher/index.ts';

export interface CoreOptions {
  connection: Connection;
  keysDir: string;
  cacheDir: string;
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  /** Stands in for parts of the core, or wraps them: a clock, a logger, a failing model. */
  overrides?: Partial<Pick<Core, 'now' | 'log'>> & { embedder?: (real: Core['embedder']) => Core['embedder'] };
}

export interface ServiceOptions extends CoreOptions {
  host: string;
  port: number;
  operatorKey: string;
}

export interface Service {
  url: string;
  core: Core;
  createTenant(name: string): Promise<{ tenant: string; secret: string }>;
  close(): Promise<void>;
}

/** Migrates the store and loads the models. */
export async function openCore(options: CoreOptions): Promise<{ core: Core; close(): Promise<void> }> {
  const { env, cacheDir, progress, overrides } = options;
  const log = overrides?.log ?? pino({ level: env.MEMTRAIL_LOG_LEVEL || 'warn', base: null }, destination(2));
  const now = overrides?.now ?? (() => new Date().toISOString());
  const db = openDatabase(options.connection);
  const reranker = openReranker({ env, cacheDir, progress });
  const opened: { close(): Promise<void> }[] = [db, reranker];
  const close = async (): Promise<void> => {
    for (const part of opened.toReversed()) await part.close();
  };

  try {
    const loading = openEmbedder({ env, cacheDir, progress });
    const migrating = migrate(db);
    const [loaded] = await Promise.allSettled([loading, migrating]);
    if (loaded.status === 'fulfilled') opened.push(loaded.value);
    const [real, keyring] = await Promise.all([loading, openKeyring(options.keysDir), migrating]);
    const embedder = overrides?.embedder?.(real) ?? real;
    await checkEmbedder(db, embedder);
    await ensureSearchIndexes(db, embedder.dimensions);

    const search = createSearch({ db, embedder, reranker, log, env });
    opened.push(search);
    const policies = createPolicies();
    const ledger = createLedger({ db, policies, keyring: keyring.id, now });
    const model = await openLanguageModel(env);
    const extractor = createExtractor({ model, log });
    const screener = createScreener(embedder);
    const core: Core = { db, ledger, keyring, policies, screener, extractor, model, embedder, search, now, log };
    opened.push(await watchLedgers(core));
    return { core, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { core, close } = await openCore(options);
  const api = await listen({ core, operatorKey: options.operatorKey, env: options.env }, options).catch(
    async (error: unknown) => {
      await close();
      throw error;
    },
  );
  return {
    url: api.url,
    core,
    createTenant: (name) => createTenant(core, name),
    async close() {
      await api.close();
      await close();
    },
  };
}
