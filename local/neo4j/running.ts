/** One Neo4j server, from its launch to its stop, in a folder that the caller has locked. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '../../cypher/index.ts';
import { probePort } from '../ports.ts';
import { checkServer } from './check.ts';
import { configure, DEFAULT_MEMORY, type Neo4jMemory } from './configure.ts';
import { lastPort, prepareConnection } from './credentials.ts';
import { clearStartLog, hasStarted, type Installation, type Jvm, lastWords, startJvm } from './jvm.ts';

export interface RunOptions {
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
  /** Resolves once the JVM has ended. */
  stop(): Promise<void>;
}

const PORT_TRIES = 3;
const LONGEST_PAUSE_MS = 30_000;

/** Ten times Java's own thresholds. With those, a third of a start goes into optimising code that runs only then. */
const OPTIMISE_LATER = [
  '-XX:Tier4InvocationThreshold=50000',
  '-XX:Tier4MinInvocationThreshold=6000',
  '-XX:Tier4CompileThreshold=150000',
  '-XX:Tier4BackEdgeThreshold=400000',
];

/**
 * Restarts the server on the same port whenever it dies, until it is stopped. With `relayPort`, that is the address
 * that others are given, and the server itself listens on any.
 */
export async function keepRunning(
  installation: Installation,
  options: RunOptions,
  relayPort?: number,
): Promise<OwnNeo4j> {
  const { memory = DEFAULT_MEMORY, progress = () => {} } = options;
  const { jvm: first, connection } = await launchOnFreePort(installation, memory, options, relayPort);
  let jvm = first;

  const stopping = new AbortController();
  async function keepAlive(): Promise<void> {
    for (;;) {
      const end = await jvm.exited;
      if (stopping.signal.aborted) return;
      progress(`Neo4j ended unexpectedly (${end}). Starting it again`);
      const next = await relaunch();
      if (!next) return;
      jvm = next;
      if (stopping.signal.aborted) return jvm.stop();
      progress('Neo4j is back');
    }
  }
  async function relaunch(): Promise<Jvm | undefined> {
    for (let pause = 1000; !stopping.signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await launch(installation, connection, memory, stopping.signal);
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
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all([jvm.stop(), keeper]);
    },
  };
}

async function launchOnFreePort(
  installation: Installation,
  memory: Neo4jMemory,
  { signal, password, settings }: RunOptions,
  relayPort: number | undefined,
): Promise<{ jvm: Jvm; connection: Connection }> {
  const wanted = relayPort ? 0 : await lastPort(installation.dir);
  for (let tries = 1; ; tries++) {
    const port = await probePort('127.0.0.1', wanted).catch(() => probePort('127.0.0.1', 0));
    const advertised = relayPort ?? port;
    await configure(installation.dir, installation.jarsDir, { port, advertised }, memory, settings);
    const published = await prepareConnection(installation, advertised, password);
    const connection = { ...published, uri: `bolt://127.0.0.1:${port}` };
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
    ...[`-Xmx${heap}`, '-XX:+UseG1GC', '-XX:+ExitOnOutOfMemoryError', ...OPTIMISE_LATER],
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
