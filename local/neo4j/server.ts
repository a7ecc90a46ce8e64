import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/base/errors.ts';
import type { Connection } from '../../cypher/index.ts';
import { tryLock } from '../lock.ts';
import { probePort } from '../ports.ts';
import { makePrivateDir } from '../private-files.ts';
import { checkServer } from './check.ts';
import { configure, DEFAULT_MEMORY, type Neo4jMemory } from './configure.ts';
import { prepareConnection, readConnection } from './credentials.ts';
import { ensureJars } from './jars.ts';
import { findJava } from './java.ts';
import { clearStartLog, endLeftoverJvm, hasStarted, type Installation, type Jvm, lastWords, startJvm } from './jvm.ts';
import { settleData, stagingDir } from './replace.ts';

export interface Neo4jOptions {
  /** Where its data, settings and logs live. Made if missing. */
  dir: string;
  cacheDir: string;
  memory?: Neo4jMemory;
  /** Further lines for its `neo4j.conf`. */
  settings?: readonly string[];
  /** For a new database. By default one is made up. */
  password?: string;
  progress?: (line: string) => void;
  /** Gives up starting. It has no effect once the server is up. */
  signal?: AbortSignal;
}

export interface OwnNeo4j {
  readonly connection: Connection;
  /** The JVM's, which changes when it is restarted. */
  readonly pid: number;
  /** Resolves once the JVM has ended and the folder is free. `last` runs in between, with the folder to itself. */
  stop(last?: () => Promise<void>): Promise<void>;
}

const PORT_TRIES = 3;
const LONGEST_PAUSE_MS = 30_000;

/** Starts a Neo4j with GDS in a folder, and restarts it on the same port whenever it dies, until it is stopped. */
export async function startNeo4j(options: Neo4jOptions): Promise<OwnNeo4j> {
  const { cacheDir, memory = DEFAULT_MEMORY, progress = () => {}, signal } = options;
  const release = await lockFolder(options.dir);
  try {
    const dir = await realpath(options.dir);
    const java = await findJava(process.env);
    const jarsDir = await ensureJars({ cacheDir, java, env: process.env, progress, signal });
    const installation = { dir, java, jarsDir };
    progress(`Starting Neo4j on Java ${java.major}`);
    await endLeftoverJvm(dir);
    await endLeftoverJvm(stagingDir(dir));
    await settleData(dir);
    const { jvm: first, connection } = await launchOnFreePort(installation, memory, options);
    let jvm = first;

    const stopping = new AbortController();
    async function keepAlive(): Promise<void> {
      for (;;) {
        const end = await jvm.exited;
        if (stopping.signal.aborted) return;
        progress(`Neo4j ended unexpectedly (${end}). Starting it again`);
        const next = await relaunch(() => launch(installation, connection, memory, stopping.signal));
        if (!next) return;
        jvm = next;
        if (stopping.signal.aborted) return jvm.stop();
        progress('Neo4j is back');
      }
    }
    async function relaunch(attempt: () => Promise<Jvm>): Promise<Jvm | undefined> {
      for (let pause = 1000; !stopping.signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
        try {
          return await attempt();
        } catch (error) {
          if (!stopping.signal.aborted) progress(`${(error as Error).message}\nTrying again in ${pause / 1000} s`);
          await sleep(pause, undefined, { signal: stopping.signal }).catch(() => {});
        }
      }
      return undefined;
    }
    const keeper = keepAlive();

    return {
      connection,
      get pid(): number {
        return jvm.pid;
      },
      async stop(last?: () => Promise<void>): Promise<void> {
        stopping.abort();
        await Promise.all([jvm.stop(), keeper]);
        await Promise.resolve(last?.()).finally(release);
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Refuses as `startNeo4j` would if another process runs a Neo4j in this folder. */
export async function refuseIfRunning(dir: string): Promise<void> {
  const release = await lockFolder(dir);
  await release();
}

async function lockFolder(dir: string): Promise<() => Promise<void>> {
  await makePrivateDir(dir);
  const attempt = await tryLock(join(dir, 'lock'));
  if (attempt.held) return attempt.release;
  throw new Refusal(
    'CONFLICT',
    `Memtrail is already running on this home: process ${attempt.holder} is using ${dir}. ` +
      'Stop it first, or set MEMTRAIL_HOME to another folder.',
  );
}

/** Keeps the last port if it can, for the sake of analysts' saved connections. */
async function launchOnFreePort(
  installation: Installation,
  memory: Neo4jMemory,
  { signal, password, settings }: Neo4jOptions,
): Promise<{ jvm: Jvm; connection: Connection }> {
  const last = await readConnection(installation.dir);
  const lastPort = last ? Number(new URL(last.uri).port) : 0;
  for (let tries = 1; ; tries++) {
    const port = await probePort('127.0.0.1', lastPort).catch(() => probePort('127.0.0.1', 0));
    await configure(installation.dir, installation.jarsDir, port, memory, settings);
    const connection = await prepareConnection(installation, port, password);
    try {
      return { jvm: await launch(installation, connection, memory, signal), connection };
    } catch (error) {
      // The JVM takes seconds to listen, in which something else may have taken the port.
      const taken = await probePort('127.0.0.1', port).then(
        () => false,
        () => true,
      );
      if (!taken || tries === PORT_TRIES) throw error;
    }
  }
}

/** Waits without a deadline, since recovering a large store after a crash takes as long as it takes. */
async function launch(
  installation: Installation,
  connection: Connection,
  { heap }: Neo4jMemory,
  signal: AbortSignal | undefined,
): Promise<Jvm> {
  const { dir } = installation;
  signal?.throwIfAborted();
  await clearStartLog(dir);
  const jvm = await startJvm(installation, [
    ...[`-Xmx${heap}`, '-XX:+UseG1GC', '-XX:+ExitOnOutOfMemoryError'],
    ...['org.neo4j.server.Neo4jCommunity', `--home-dir=${dir}`, `--config-dir=${join(dir, 'conf')}`, '--console-mode'],
  ]);
  try {
    while (!(await hasStarted(dir))) {
      if (!jvm.running()) throw new Error(`Neo4j did not start.\n${await lastWords(dir)}`);
      await sleep(100, undefined, { signal });
    }
    await checkServer(connection, { patienceMs: 30_000, signal }).catch((error: Error) => {
      throw new Error(`${error.message}\nThe logs are in ${join(dir, 'logs')}.`, { cause: error });
    });
    return jvm;
  } catch (error) {
    await jvm.stop();
    throw error;
  }
}
