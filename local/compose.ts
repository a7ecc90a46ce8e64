/** The composition root: makes each dependency once, and hands it to what needs it. */
import { listen } from '../api/index.ts';
import { createMcpRequestHandler } from '../clients/mcp/http.ts';
import { createTenant } from '../core/access/index.ts';
import { createExtractor } from '../core/capture/extract/model/index.ts';
import type { Core } from '../core/core.ts';
import { Refusal } from '../core/errors.ts';
import { createLedger, openKeyring } from '../core/ledger/index.ts';
import { openEmbedder, openReranker } from '../core/models/index.ts';
import { openLanguageModel } from '../core/models/language/index.ts';
import { checkEmbedder } from '../core/models/store.ts';
import { createLog, instrument, type Observer, openObserver } from '../core/observability/index.ts';
import { createPolicies } from '../core/policy/in-force.ts';
import { createScreener } from '../core/policy/screen/index.ts';
import { watchLedgers } from '../core/proof/index.ts';
import { createSearch, ensureSearchIndexes } from '../core/recall/search/index.ts';
import { type Connection, migrate, openDatabase } from '../cypher/index.ts';
import { createScheduler } from '../workers/index.ts';
import { consoleRoutes } from './console.ts';
import { metricsRoute } from './metrics.ts';
import { warmQueries } from './warm.ts';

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
  /** False for a database that is known to be warm. */
  warm?: boolean;
}

export interface Service {
  url: string;
  core: Core;
  createTenant(name: string): Promise<{ tenant: string; secret: string }>;
  close(): Promise<void>;
}

/** Migrates the store and loads the models. */
export async function openCore(
  options: CoreOptions,
): Promise<{ core: Core; observer: Observer; close(): Promise<void> }> {
  const { env, cacheDir, progress, overrides } = options;
  const log = overrides?.log ?? createLog(env);
  const now = overrides?.now ?? (() => new Date().toISOString());
  const observer = await openObserver(env, log);
  const observed = instrument(observer, env);
  const db = openDatabase(options.connection);
  const reranker = openReranker({ env, cacheDir, progress });
  const opened: { close(): Promise<void> }[] = [observer, db, reranker];
  const close = async (): Promise<void> => {
    for (const part of opened.toReversed()) await part.close();
  };

  try {
    const loading = openEmbedder({ env, cacheDir, progress });
    const migrating = migrate(db);
    const [loaded] = await Promise.allSettled([loading, migrating]);
    if (loaded.status === 'fulfilled') opened.push(loaded.value);
    const [real, keyring] = await Promise.all([loading, openKeyring(options.keysDir), migrating]);
    const embedder = observed.embedder(overrides?.embedder?.(real) ?? real);
    await checkEmbedder(db, embedder);
    await ensureSearchIndexes(db, embedder.dimensions);

    const search = observed.search(createSearch({ db, embedder, reranker, log, env }));
    opened.push(search);
    const policies = createPolicies();
    const ledger = observed.ledger(createLedger({ db, policies, keyring: keyring.id, now }));
    const model = observed.model(await openLanguageModel(env));
    const extractor = observed.extractor(createExtractor({ model, log }));
    const screener = observed.screener(createScreener(embedder));
    const core: Core = { db, ledger, keyring, policies, screener, extractor, model, embedder, search, now, log };
    opened.push(await watchLedgers(core));
    return { core, observer, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function runsWorkers(env: NodeJS.ProcessEnv): boolean {
  const value = env.MEMTRAIL_WORKERS?.trim().toLowerCase() || 'on';
  if (['on', 'true', '1'].includes(value)) return true;
  if (['off', 'false', '0'].includes(value)) return false;
  throw new Refusal('BAD_USER_INPUT', 'MEMTRAIL_WORKERS must be on or off.');
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { host, port, operatorKey, env, warm = true } = options;
  const withWorkers = runsWorkers(env);
  const { core, observer, close } = await openCore(options);
  const api = await listen(
    { core, operatorKey, env },
    {
      host,
      port,
      around: observer.requests,
      routes: ({ url, hosts }) => ({
        '/metrics': metricsRoute(core, observer, options),
        '/mcp': createMcpRequestHandler({ url, allowedHosts: hosts }),
        ...consoleRoutes(),
      }),
    },
  ).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  const closing = new AbortController();
  const warming = warm ? warmQueries(core.db, closing.signal) : undefined;
  const scheduler = createScheduler(core, observer.job);
  if (withWorkers) scheduler.start();
  return {
    url: api.url,
    core,
    createTenant: (name) => createTenant(core, name),
    async close() {
      closing.abort();
      await Promise.all([api.close(), scheduler.stop(), warming]);
      await close();
    },
  };
}
