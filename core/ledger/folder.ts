/** What is kept of each tenant outside the database. Several processes share it, with no lock. */
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../base/ids.ts';
import type { Keyring } from './keyring.ts';

export type Folder = Pick<Keyring, 'dir'>;

type Entry =
  | 'checkpoints'
  | 'erasures.jsonl'
  | 'listed.json'
  | 'terms'
  | 'backup-keys'
  | 'erased.json'
  | 'placement.json';

export function pathOf(folder: Folder, tenant: string, entry: Entry): string {
  return join(folder.dir, 'tenants', encodeURIComponent(tenant).replaceAll('.', '%2E'), entry);
}

/** After a crash the file is whole, either old or new. */
export async function replaceFile(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${newId()}`;
  await writeFile(draft, text, { mode: 0o600, flush: true });
  await rename(draft, path);
}

export function readIfThere(path: string): Promise<string | null> {
  return readFile(path, 'utf8').catch(unlessMissing(null));
}

export function namesIn(path: string): Promise<string[]> {
  return readdir(path).catch(unlessMissing([]));
}

function unlessMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };
}
