/**
 * The keys that encrypt payloads in backups: one for each life of a space, and one for the rest of the tenant. They
 * stay in the keys folder. A destroyed key leaves an empty file, so that a backup under way cannot make it again.
 */
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256 } from '../base/ids.ts';
import type { Space } from '../base/records.ts';
import type { Instant } from '../base/vocabulary.ts';
import { type Folder, namesIn, pathOf, readIfThere } from './folder.ts';
import { readOrCreate } from './keyring.ts';

export const TENANT_KEY = 'tenant';

export interface BackupKey {
  /** Hexadecimal. */
  secret: string;
  /** When the first backup that uses it was begun. */
  createdAt: Instant;
}

const prefixOf = (space: string): string => sha256(space).slice(0, 32);

/** A name that is used again after its space was erased gets another key. */
export function keyNameOf({ id, state }: Pick<Space, 'id' | 'state'>): string {
  return `${prefixOf(id)}-${state.since}-${Date.parse(state.createdAt)}`;
}

function fileOf(folder: Folder, tenant: string, name: string): string {
  return join(pathOf(folder, tenant, 'backup-keys'), `${encodeURIComponent(name)}.json`);
}

function parseKey(text: string): BackupKey | 'destroyed' {
  return text === '' ? 'destroyed' : (JSON.parse(text) as BackupKey);
}

export async function ensureKey(
  folder: Folder,
  tenant: string,
  name: string,
  now: Instant,
): Promise<BackupKey | 'destroyed'> {
  const file = fileOf(folder, tenant, name);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  return parseKey(
    await readOrCreate(file, () => JSON.stringify({ secret: randomBytes(32).toString('hex'), createdAt: now })),
  );
}

export async function findKey(folder: Folder, tenant: string, name: string): Promise<BackupKey | 'destroyed' | null> {
  const text = await readIfThere(fileOf(folder, tenant, name));
  return text === null ? null : parseKey(text);
}

export function destroyKey(folder: Folder, tenant: string, name: string): void {
  const file = fileOf(folder, tenant, name);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, '', { mode: 0o600, flush: true });
}

/** Whether a backup begun by `time` can still be decrypted for the space, or for any where that is null. */
export async function isBackedUp(
  folder: Folder,
  tenant: string,
  space: string | null,
  time: Instant,
): Promise<boolean> {
  for (const file of await namesIn(pathOf(folder, tenant, 'backup-keys'))) {
    if (!file.endsWith('.json') || (space !== null && !file.startsWith(prefixOf(space)))) continue;
    const key = await findKey(folder, tenant, file.slice(0, -'.json'.length));
    if (key !== null && key !== 'destroyed' && key.createdAt <= time) return true;
  }
  return false;
}
