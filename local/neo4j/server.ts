import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../core/base/errors.ts';
import { tryLock } from '../lock.ts';
import { makePrivateDir } from '../private-files.ts';
import { ensureJars } from './jars.ts';
import { findJava } from './java.ts';
import { endLeftoverJvm, type Installation } from './jvm.ts';
import { keepRunning, type OwnNeo4j, type RunOptions } from './running.ts';
import { settleData, successorsIn } from './store-folders.ts';

export interface Neo4jOptions extends RunOptions {
  /** Where its data, settings and logs live. Made if missing. */
  dir: string;
  cacheDir: string;
}

/** Starts a Neo4j with GDS in a folder, and restarts it on the same port whenever it dies, until it is stopped. */
export function startNeo4j(options: Neo4jOptions): Promise<OwnNeo4j> {
  return inFolder(options, (installation) => keepRunning(installation, options));
}

/** Has the folder to itself, put in order, from before `start` until what that started has stopped. */
export async function inFolder<Server extends OwnNeo4j>(
  options: Neo4jOptions,
  start: (installation: Installation) => Promise<Server>,
): Promise<Server> {
  const { cacheDir, progress = () => {}, signal } = options;
  const release = await lockFolder(options.dir);
  try {
    const dir = await realpath(options.dir);
    const java = await findJava(process.env);
    const jarsDir = await ensureJars({ cacheDir, java, env: process.env, progress, signal });
    progress(`Starting Neo4j on Java ${java.major}`);
    for (const home of [dir, ...(await successorsIn(dir))]) await endLeftoverJvm(home);
    await settleData(dir);
    const server = await start({ dir, java, jarsDir });
    const { stop } = server;
    server.stop = () => stop().finally(release);
    return server;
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
