import { once } from 'node:events';
import { Refusal } from '../../core/base/errors.ts';
import { openCore } from '../compose.ts';
import { checkServer, readConnection } from '../neo4j/index.ts';
import { existingHome } from '../operator.ts';
import { startWorkers } from '../servers.ts';
import { readSettings } from '../settings.ts';
import { shutdownSignal } from '../shutdown.ts';

/** A server that is started alongside, as by Compose, gets this long to come up. */
const PATIENCE_MS = 15_000;

/** It never starts the home's own Neo4j, which `serve` could then not have. */
export async function run(): Promise<void> {
  const { env } = process;
  const signal = shutdownSignal(env);
  const progress = (line: string): void => console.error(line);
  const settings = readSettings(env);
  const home = existingHome(settings);
  const connection = settings.connection ?? (await readConnection(home.neo4jDir));
  const noServer = (cause?: unknown): Refusal =>
    new Refusal('UNAVAILABLE', 'A worker needs a Neo4j. Set NEO4J_URI, or start `memtrail serve` on this home.', {
      cause,
    });
  if (!connection) throw noServer();
  await checkServer(connection, { patienceMs: PATIENCE_MS, signal }).catch((error: unknown) => {
    throw settings.connection ? error : noServer(error);
  });

  const { servers, observer, close } = await openCore({
    connection,
    ownStore: !settings.connection,
    keysDir: home.keysDir,
    cacheDir: settings.cacheDir,
    env,
    progress,
  });
  const workers = startWorkers(servers, observer.job);
  progress('The worker is running');
  if (!signal.aborted) await once(signal, 'abort');
  progress('Stopping');
  await workers.stop().finally(close);
}
