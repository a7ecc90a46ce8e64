/**
 * Which folder holds the database. A server's successor is built in a folder inside its own, and a running server's
 * files cannot be moved, so a small file names the one that is chosen until it stops. Writing that file decides a
 * replacement: a crash leaves one database or the other.
 */
import { existsSync } from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { readPrivateJson, writePrivateJson } from '../private-files.ts';

const CHOICE = 'store.json';
/** 0.1.0 built its copy in `staging`, and chose it by moving its data to `data.new`. */
const SUCCESSOR = /^(store-\d{13}|staging)$/;

export function newSuccessorIn(dir: string): string {
  return join(dir, `store-${Date.now()}`);
}

export async function successorsIn(dir: string): Promise<string[]> {
  return (await readdir(dir)).filter((name) => SUCCESSOR.test(name)).map((name) => join(dir, name));
}

/** `syncFolder` must follow before anything is written to the successor alone. */
export function choose(dir: string, successor: string): Promise<void> {
  return writePrivateJson(join(dir, CHOICE), { folder: basename(successor) });
}

/** Brings renames to the disk. Windows cannot sync a folder, and needs no telling. */
export async function syncFolder(dir: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(dir);
  await folder.sync().finally(() => folder.close());
}

/** Deletes the data and logs of a server that has stopped, and is not the chosen one. */
export async function deleteStore(dir: string, home: string): Promise<void> {
  const paths = home === dir ? [join(dir, 'data'), join(dir, 'logs')] : [home];
  for (const path of paths) await rm(path, { recursive: true, force: true });
}

/** Moves the chosen database to `data`, and deletes the others. No server runs, and the caller holds the lock. */
export async function settleData(dir: string): Promise<void> {
  const choice = await readPrivateJson(join(dir, CHOICE), z.object({ folder: z.string().regex(SUCCESSOR) }));
  const data = choice ? join(dir, choice.folder, 'data') : join(dir, 'data.new');
  if (existsSync(data)) {
    await deleteStore(dir, dir);
    await rename(data, join(dir, 'data'));
    const logs = choice && join(dir, choice.folder, 'logs');
    if (logs && existsSync(logs)) await rename(logs, join(dir, 'logs'));
    await syncFolder(dir);
  } else if (choice && !existsSync(join(dir, 'data'))) {
    throw new Error(`The database should be in ${data}, which is missing. Put it back, or restore a backup.`);
  }
  await rm(join(dir, CHOICE), { force: true });
  for (const successor of await successorsIn(dir)) await deleteStore(dir, successor);
}
