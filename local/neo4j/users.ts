/** A server's users and their passwords. They live in its `system` database, which holds nothing of Memtrail's. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateDir } from '../private-files.ts';

const LOGS = join('data', 'transactions', 'system');

/**
 * Gives a new server the users of a running one, as a crash would have left them. The logs go first, so that the
 * files to which they are applied are no older than they.
 */
export async function copyUsers(from: string, to: string): Promise<void> {
  await makePrivateDir(join(to, 'data'));
  for (const path of [LOGS, join('data', 'databases', 'system'), join('data', 'dbms'), 'connection.json']) {
    if (!existsSync(join(from, path))) continue;
    await cp(join(from, path), join(to, path), { recursive: true, filter: (file) => !file.endsWith('_lock') });
  }
}

/** Changes whenever a user or a password does. */
export async function digestOfUsers(dir: string): Promise<string> {
  const digest = createHash('sha256');
  for (const name of (await readdir(join(dir, LOGS))).sort()) {
    if (name.startsWith('neostore.transaction')) digest.update(await readFile(join(dir, LOGS, name)));
  }
  return digest.digest('hex');
}
