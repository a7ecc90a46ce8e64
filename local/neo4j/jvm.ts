import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { readPrivateJson, writePrivateJson } from '../private-files.ts';
import { livePid, processName } from '../processes.ts';
import type { Java } from './java.ts';

/** A Neo4j home, and what runs it. */
export interface Installation {
  dir: string;
  java: Java;
  jarsDir: string;
}

export interface Jvm {
  pid: number;
  /** Resolves to 0 for a clean end, and otherwise to the exit code or signal. */
  exited: Promise<number | NodeJS.Signals>;
  running(): boolean;
  stop(): Promise<void>;
}

const GRACE_SECONDS = 30;

const WATCHER = `read _; kill "$1" || exit; n=0
while kill -0 "$1"; do n=$((n + 1)); [ $n -le ${GRACE_SECONDS} ] || { kill -9 "$1"; exit; }; sleep 1; done`;

// The shell starts a watcher and then becomes the JVM. The watcher waits on a pipe from this process, which the kernel
// closes however this process ends. Windows needs none: there, Node's children share a job that ends with it.
const TETHER = `umask 077; exec 3<&0; /bin/sh -c '${WATCHER}' memtrail-watcher $$ <&3 >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-`;

// On Linux the JVM reads file names by the locale, and without one it cannot open a path that is not ASCII.
const LOCALE = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};

const OPENED_PACKAGES = ['java.nio', 'java.io', 'sun.nio.ch', 'java.util.concurrent'];

/** Starts a JVM, with Neo4j on its class path, that cannot outlive this process. */
export async function startJvm({ dir, java, jarsDir }: Installation, args: string[]): Promise<Jvm> {
  const javaArgs = [
    ...['-cp', join(jarsDir, '*')],
    ...OPENED_PACKAGES.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
    '--enable-native-access=ALL-UNNAMED',
    '--add-modules=jdk.incubator.vector',
    ...(java.major >= 25 ? ['--sun-misc-unsafe-memory-access=allow'] : []),
    ...args,
  ];
  const windows = process.platform === 'win32';
  const output = openSync(join(dir, 'logs', 'console.log'), 'w', 0o600);
  const child = spawn(
    windows ? java.executable : '/bin/sh',
    windows ? javaArgs : ['-c', TETHER, 'sh', java.executable, ...javaArgs],
    {
      cwd: dir,
      env: { ...process.env, ...LOCALE, NEO4J_HOME: dir, NEO4J_CONF: join(dir, 'conf') },
      stdio: ['pipe', output, output],
      // Out of the terminal's reach, so that after Ctrl-C the database outlasts the requests in flight.
      detached: !windows,
      windowsHide: true,
    },
  );
  closeSync(output);
  const exited = new Promise<number | NodeJS.Signals>((resolve) => {
    child.once('exit', (code, signal) => resolve(signal ?? code ?? 0));
  });
  await once(child, 'spawn');
  const pid = child.pid as number;
  await writePrivateJson(recordPath(dir), { dir, process: (await processName(pid)) ?? '' });
  return {
    pid,
    exited,
    running: () => child.exitCode === null && child.signalCode === null,
    async stop(): Promise<void> {
      child.kill('SIGTERM');
      const deadline = setTimeout(() => child.kill('SIGKILL'), GRACE_SECONDS * 1000);
      await exited;
      clearTimeout(deadline);
    },
  };
}

/** Ends the JVM that an earlier run left in `dir`, if it is still there. The caller holds the folder's lock. */
export async function endLeftoverJvm(dir: string): Promise<void> {
  const record = await readPrivateJson(recordPath(dir), z.object({ dir: z.string(), process: z.string() }));
  // A copy of a running home has the record too, and must leave the original's JVM alone.
  if (record?.dir !== dir) return;
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    const pid = await livePid(record.process);
    if (pid === undefined) return;
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    const deadline = Date.now() + GRACE_SECONDS * 1000;
    while (Date.now() < deadline && (await livePid(record.process)) !== undefined) await sleep(100);
  }
}

/** Forgets what earlier JVMs logged about starting, so that a failure is explained by its own words. */
export async function clearStartLog(dir: string): Promise<void> {
  // Neo4j also refuses to start if its pid file names any live process, as it may after a reboot.
  for (const path of ['logs/neo4j.log', 'run/neo4j.pid']) await rm(join(dir, path), { force: true });
}

/** Read from the log, since trying the port could hand the password to some other program that listens there. */
export async function hasStarted(dir: string): Promise<boolean> {
  return / INFO Started\.$/m.test(await readLog(dir, 'neo4j.log'));
}

/** What the last JVM said was wrong, less its stack traces. */
export async function lastWords(dir: string): Promise<string> {
  const logs = ['console.log', 'neo4j.log'].map((name) => readLog(dir, name));
  const lines = (await Promise.all(logs)).join('\n').split(/\r?\n/);
  const causes = lines.filter((line) => /^\S/.test(line) && !/^WARNING: Using incubator|^\S+ INFO /.test(line));
  return [...causes.slice(-3), `The logs are in ${join(dir, 'logs')}.`].join('\n');
}

function readLog(dir: string, name: string): Promise<string> {
  return readFile(join(dir, 'logs', name), 'utf8').catch(() => '');
}

function recordPath(dir: string): string {
  return join(dir, 'jvm.json');
}
