import { Refusal } from '../core/base/errors.ts';
import type { Connection } from '../cypher/index.ts';
import { type Client, ensureOperatorKey, type Home, openHome, publishClient, readClient } from './home.ts';
import { checkServer, refuseIfRunning, type ReplaceableNeo4j, startReplaceable } from './neo4j/index.ts';
import { probePort } from './ports.ts';
import type { Settings } from './settings.ts';

export interface Serving {
  home: Home;
  client: Client;
  /** Whether this start made the home's tenant. */
  isNew: boolean;
  /** Lets the requests in flight finish, then stops the service and the home's own Neo4j. */
  stop(): Promise<void>;
}

interface Options {
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  signal: AbortSignal;
}

/** A server that is started alongside, as by Compose, gets this long to come up. */
const NAMED_SERVER_PATIENCE_MS = 15_000;

/** Brings up everything for one home. What can be refused at once is refused before anything slow begins. */
export async function serve(settings: Settings, options: Options): Promise<Serving> {
  const { env, progress, signal } = options;
  const { cacheDir, host, port } = settings;
  const home = await openHome(settings.homeDir);
  if (!settings.connection) await refuseIfRunning(home.neo4jDir);
  await probePort(host, port).catch((error: unknown) => refuseAddress(error, settings));
  await readClient(home);
  const operatorKey = settings.operatorKey ?? (await ensureOperatorKey(home));

  // The service's modules take a second or two to load, which the JVM's start hides.
  const composition = Promise.all([import('./compose.ts'), import('./purge/schedule.ts')]);
  composition.catch(() => {});
  const { connection, own } = await provideNeo4j(settings, home, options);
  const stopNeo4j = async (): Promise<void> => own?.stop();
  let stop = stopNeo4j;
  let published = false;
  try {
    const [{ startService }, { purgeInTime }] = await composition;
    const starting = startService({
      connection,
      ownStore: !settings.connection,
      ownDb: own?.db,
      keysDir: home.keysDir,
      cacheDir,
      host,
      port,
      operatorKey,
      env,
      progress,
      isSetUp: () => published,
    });
    const service = await unlessAborted(starting, signal).catch((error: unknown) => refuseAddress(error, settings));
    const purging = own && purgeInTime(service.core, own, progress);
    stop = () => Promise.resolve(purging?.stop()).finally(service.close).finally(stopNeo4j);
    const { client, isNew } = await publishClient(home, service);
    published = true;
    return { home, client, isNew, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function provideNeo4j(
  { connection, cacheDir, neo4jMemory }: Settings,
  home: Home,
  { progress, signal }: Options,
): Promise<{ connection: Connection; own?: ReplaceableNeo4j }> {
  if (!connection) {
    const own = await startReplaceable({ dir: home.neo4jDir, cacheDir, memory: neo4jMemory, progress, signal });
    return { connection: own.connection, own };
  }
  progress(`Connecting to Neo4j at ${connection.uri}`);
  await checkServer(connection, { patienceMs: NAMED_SERVER_PATIENCE_MS, signal });
  return { connection };
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}

/** Puts a failure to listen into words, and lets any other error through. */
function refuseAddress(error: unknown, { host, port }: Settings): never {
  const { code, syscall, hostname } = error as NodeJS.ErrnoException & { hostname?: string };
  const another = 'Choose another with --port or MEMTRAIL_PORT; 0 takes any free one.';
  if (syscall === 'listen' && code === 'EADDRINUSE') {
    throw new Refusal('CONFLICT', `Port ${port} on ${host} is in use. ${another}`);
  }
  if (syscall === 'listen' && code === 'EACCES') {
    throw new Refusal('BAD_USER_INPUT', `This user may not listen on port ${port}. ${another}`);
  }
  if (syscall === 'listen' || hostname === host) {
    throw new Refusal('BAD_USER_INPUT', `"${host}" is not an address of this machine. Check --host and MEMTRAIL_HOST.`);
  }
  throw error;
}
