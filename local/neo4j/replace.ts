/** Puts another database's files in the place of a Neo4j's own. One rename decides it, so a crash leaves one or the other. */
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** The home of the Neo4j that builds the new database. */
export function stagingDir(dir: string): string {
  return join(dir, 'staging');
}

/** Both servers have stopped, and the caller holds the folder's lock. */
export async function replaceData(dir: string): Promise<void> {
  await rename(join(stagingDir(dir), 'data'), join(dir, 'data.new'));
  // The rename must reach the disk before the old files leave it. Windows cannot sync a folder, and needs no telling.
  if (process.platform !== 'win32') {
    const folder = await open(dir);
    await folder.sync().finally(() => folder.close());
  }
  await settleData(dir);
}

/** Finishes a replacement that was decided, and removes a copy that was not finished. The caller holds the lock. */
export async function settleData(dir: string): Promise<void> {
  await rm(stagingDir(dir), { recursive: true, force: true });
  if (!existsSync(join(dir, 'data.new'))) return;
  for (const old of ['data', 'logs']) await rm(join(dir, old), { recursive: true, force: true });
  await rename(join(dir, 'data.new'), join(dir, 'data'));
}
