/** The processes under stress. NEO4J_URI is ignored: this Neo4j is killed, filled and thrown away. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Client, createClient } from '../../clients/sdk/index.ts';
import type { Core } from '../../core/commands/core.ts';
import { openCore } from '../../local/compose.ts';
import { startNeo4j } from '../../local/neo4j/index.ts';
import { readSettings } from '../../local/settings.ts';
import { residentOf } from './resident.ts';
import { progress } from './stage.ts';

const BIN = fileURLToPath(new URL('../../local/bin.ts', import.meta.url));
const TIMEOUT_MS = 120_000;

export interface Rig {
  /** A client of a new tenant. Its calls go to each API process in turn, and it never tries one again. */
  tenant(name: string): Promise<Client>;
  /** Starts a second API process and two workers. */
  grow(): Promise<void>;
  /** A core in this process, with the rig's store and keys, whose clock is `ahead` by so many milliseconds. */
  core(ahead: () => number): Promise<Core>;
  /** Each process's resident memory in MB, with its models'. */
  resident(): Promise<Record<string, number>>;
  /** The processes of Memtrail's that have ended by themselves. */
  died: string[];
  /** Kills the JVM with SIGKILL, and resolves once a new one answers. */
  crashNeo4j(): Promise<void>;
}

export async function onRig<Result>(work: (rig: Rig) => Promise<Result>): Promise<Result> {
  const own = Object.entries(process.env).filter(([name]) => !/^(NEO4J_|MEMTRAIL_SERVER_)/.test(name));
  const { cacheDir, neo4jMemory: memory } = readSettings(Object.fromEntries(own));
  const home = await mkdtemp(join(tmpdir(), 'memtrail-stress-'));
  const stops: (() => Promise<unknown>)[] = [() => rm(home, { recursive: true, force: true })];
  try {
    const said = new EventEmitter();
    const tell = (line: string): void => (progress(line), void said.emit(line));
    const neo4j = await startNeo4j({ dir: join(home, 'neo4j'), cacheDir, memory, progress: tell });
    stops.push(neo4j.stop);
    const { connection } = neo4j;
    const operatorKey = randomUUID();
    const env = {
      MEMTRAIL_LOG_LEVEL: 'error',
      ...Object.fromEntries(own),
      MEMTRAIL_HOME: join(home, 'home'),
      MEMTRAIL_OPERATOR_KEY: operatorKey,
      MEMTRAIL_WORKERS: 'off',
      NEO4J_URI: connection.uri,
      NEO4J_PASSWORD: connection.password,
    };

    const pids = new Map<string, number | undefined>();
    const died: string[] = [];
    /** Resolves with the first line of its output that matches `ready`. The others are passed on. */
    function start(name: string, args: string[], ready: RegExp): Promise<string> {
      const child = spawn(process.execPath, [...process.execArgv, BIN, ...args], { env });
      const exited = once(child, 'exit').then(() => (died.push(name), pids.delete(name)));
      pids.set(name, child.pid);
      stops.push(() => (child.kill(), exited));
      return new Promise((resolve, reject) => {
        for (const input of [child.stdout, child.stderr]) {
          createInterface({ input }).on('line', (line) =>
            ready.test(line) ? resolve(line) : progress(`${name}: ${line}`),
          );
        }
        void exited.then(() => reject(new Error(`The ${name} process did not start.`)));
      });
    }

    const urls: string[] = [];
    async function serve(name: string): Promise<void> {
      const serving = await start(name, ['serve', '--json', '--host', '127.0.0.1', '--port', '0'], /^\{"url":/);
      urls.push((JSON.parse(serving) as { url: string }).url);
    }
    function clientOf(key: string): Client {
      const each = urls.map((url) => createClient({ url, key, retries: 0, timeoutMs: TIMEOUT_MS }));
      let turn = 0;
      return new Proxy(each[0]!, { get: (_, name) => Reflect.get(each[turn++ % each.length]!, name) as unknown });
    }
    await serve('api');

    return await work({
      died,
      tenant: async (name) => clientOf((await clientOf(operatorKey).createTenant({ name })).secret),
      async grow() {
        const workers = ['worker', 'worker 2'].map((name) => start(name, ['worker'], /^The worker is running/));
        await Promise.all([serve('api 2'), ...workers]);
      },
      async core(ahead) {
        const now = (): string => new Date(Date.now() + ahead()).toISOString();
        const keysDir = join(env.MEMTRAIL_HOME, 'keys');
        const { core, close } = await openCore({ connection, keysDir, cacheDir, env, progress, overrides: { now } });
        stops.push(close);
        return core;
      },
      async resident() {
        const sizes = [...pids, ['neo4j', neo4j.pid] as const].map(async ([name, pid]) => {
          const { own, children } = await residentOf(pid!);
          return [name, own + children] as const;
        });
        return Object.fromEntries(await Promise.all(sizes));
      },
      async crashNeo4j() {
        process.kill(neo4j.pid, 'SIGKILL');
        await once(said, 'Neo4j is back');
      },
    });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
