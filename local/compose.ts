/** The composition root: makes each dependency once, and hands it to what needs it. */
import { listen } from '../api/index.ts';
import { stripeRoutes } from '../api/stripe.ts';
import { createMcpRequestHandler } from '../clients/mcp/http.ts';
import { METADATA_PATH, metadataHandler } from '../clients/mcp/oauth.ts';
import { rest } from '../clients/mem0/index.ts';
import { Refusal } from '../core/base/errors.ts';
import { createTenant } from '../core/commands/access/tenants.ts';
import type { Core } from '../core/commands/core.ts';
import { createLedger } from '../core/ledger/commit.ts';
import { openKeyring } from '../core/ledger/keyring.ts';
import { type Embedder, openEmbedder, openReranker, type Reranker } from '../core/models/index.ts';
import { openLanguageModel } from '../core/models/language/index.ts';
import { openVision } from '../core/models/vision/index.ts';
import { createLog, instrument, type Observer, openObserver } from '../core/operations/observability/index.ts';
import { askEach, DEFAULT_SERVER, fenceCommits, type Servers, serversOf } from '../core/operations/placement/index.ts';
import { keepDrawn } from '../core/operations/proof/keep-drawn.ts';
import { readPlans } from '../core/policy/plans/file.ts';
import { createQuotas } from '../core/queries/plans/quotas.ts';
import { createPolicies } from '../core/queries/policy/cache.ts';
import { createExtractor } from '../core/reading/extract/model/index.ts';
import { createScreener } from '../core/reading/screen/index.ts';
import { createSearch } from '../core/search/index.ts';
import { type Connection, type Database, migrate, openDatabase } from '../cypher/index.ts';
import { consoleRoutes } from './console.ts';
import { metricsRoute } from './metrics.ts';
import { type Closable, prepareStore, reachServer, startWorkers } from './servers.ts';
import { readServers } from './settings.ts';
import { warmUp } from './warm.ts';

export interface CoreOptions {
  connection: Connection;
  /** Whether that is the home's own Neo4j. */
  ownStore?: boolean;
  /** Takes the connection's place where this process runs that Neo4j. It is not closed here. */
  ownDb?: Database;
  keysDir: string;
  cacheDir: string;
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  /** Models that are open already, and stay so when the core closes. */
  models?: { embedder: Embedder; reranker: Reranker };
  /** Stands in for parts of the core, or wraps them: a clock, a logger, a failing model. */
  overrides?: Partial<Pick<Core, 'now' | 'log' | 'vision'>> & {
    embedder?: (real: Core['embedder']) => Core['embedder'];
  };
}

export interface ServiceOptions extends CoreOptions {
  host: string;
  port: number;
  operatorKey: string;
  /** False for a database that is known to be warm. */
  warm?: boolean;
  /** While it is false, the service does not call itself ready. */
  isSetUp?: () => boolean;
}

export interface Service {
  url: string;
  /** The default server's. */
  core: Core;
  servers: Servers;
  createTenant(name: string): Promise<{ tenant: string; secret: string }>;
  close(): Promise<void>;
}

export interface Opened {
  /** The default server's. */
  core: Core;
  servers: Servers;
  observer: Observer;
  close(): Promise<void>;
}

/** Loads the models, and makes a core for each Neo4j server, whose store it migrates. */
export async function openCore(options: CoreOptions): Promise<Opened> {
  const { env, cacheDir, progress, models, overrides } = options;
  const further = readServers(env);
  const plans = await readPlans(env);
  const log = overrides?.log ?? createLog(env);
  const now = overrides?.now ?? (() => new Date().toISOString());
  const observer = await openObserver(env, log);
  const observed = instrument(observer, env);
  const opened: Closable[] = [observer];
  const keep = <Part extends Closable>(part: Part): Part => (opened.push(part), part);
  const close = async (): Promise<void> => {
    for (const part of opened.toReversed()) await part.close();
  };

  try {
    const mainDb = options.ownDb ?? keep(openDatabase(options.connection));
    const reranker = models?.reranker ?? keep(openReranker({ env, cacheDir, progress }));
    const vision = keep(overrides?.vision ?? openVision({ env, cacheDir, progress }));
    const loading = models?.embedder ?? openEmbedder({ env, cacheDir, progress }).then(keep);
    const migrating = migrate(mainDb);
    await Promise.allSettled([loading, migrating]);
    const [real, keyring] = await Promise.all([loading, openKeyring(options.keysDir), migrating]);
    const embedder = observed.embedder(overrides?.embedder?.(real) ?? real);
    const policies = createPolicies();
    const model = observed.model(await openLanguageModel(env));
    const extractor = observed.extractor(createExtractor({ model, log }));
    const screener = observed.screener(createScreener(embedder));
    const shared = { keyring, policies, screener, extractor, model, embedder, vision, now, log };

    function coreOn(server: string, db: Database): Core {
      const search = keep(observed.search(createSearch({ db, embedder, reranker, log, env })));
      const own = createLedger({ db, keyring: keyring.id, now });
      const ledger = observed.ledger(further.size > 0 ? fenceCommits(own, keyring, server) : own);
      const ownStore = server === DEFAULT_SERVER && options.ownStore === true;
      const quotas = plans && createQuotas({ db, ledger, now, plans });
      return { ...shared, db, ownStore, ledger, search, quotas };
    }
    const core = coreOn(DEFAULT_SERVER, mainDb);
    keep(await prepareStore(core, DEFAULT_SERVER));
    const others = new Map<string, () => Core>();
    for (const [name, connection] of further) {
      const other = coreOn(name, keep(openDatabase(connection)));
      others.set(name, keep(await reachServer(other, name, connection)).ready);
    }
    return { core, servers: serversOf(core, others), observer, close };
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
  const { host, port, operatorKey, env, isSetUp, warm = true } = options;
  const withWorkers = runsWorkers(env);
  const { core, servers, observer, close } = await openCore(options);
  const api = await stripeRoutes(env, servers)
    .then((stripe) =>
      listen(
        { core, servers, operatorKey, env, isSetUp },
        {
          host,
          port,
          around: observer.requests,
          rest,
          routes: ({ url, hosts, oidc }) => ({
            '/metrics': metricsRoute(servers, observer, options),
            '/mcp': createMcpRequestHandler({ url, allowedHosts: hosts, signIn: oidc }),
            [METADATA_PATH]: metadataHandler(oidc),
            ...stripe,
            ...consoleRoutes(),
          }),
        },
      ),
    )
    .catch(async (error: unknown) => {
      await close();
      throw error;
    });

  const closing = new AbortController();
  const warming = Promise.allSettled(warm ? askEach(servers, (each) => warmUp(each, closing.signal)) : []);
  const watch = { log: core.log, progress: options.progress, signal: closing.signal };
  const redrawing = servers.names.map((name) => keepDrawn(() => servers.named(name), watch));
  // The jobs have queries of their own to plan, and nobody is waiting for those.
  const workers = warming.then(() =>
    withWorkers && !closing.signal.aborted ? startWorkers(servers, observer.job) : null,
  );
  return {
    url: api.url,
    core,
    servers,
    createTenant: (name) => createTenant(core, name),
    async close() {
      closing.abort();
      await Promise.all([api.close(), workers.then((running) => running?.stop()), ...redrawing]);
      await close();
    },
  };
}
