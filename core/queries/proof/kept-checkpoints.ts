/** The checkpoints in the keys folder: the latest, and ever fewer of the older ones, which locate a rewrite. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import { type Folder, namesIn, pathOf, readIfThere, replaceFile } from '../../ledger/folder.ts';
import type { Store } from '../store.ts';
import { type Checkpoint, parseCheckpoint, signCheckpoint, treeOf } from './checkpoint.ts';
import { areConsistent } from './tree.ts';

export type Witness = Pick<Store, 'db' | 'keyring' | 'now'>;

// A file for each size, so that a slow process cannot overwrite a later checkpoint with an earlier one.
function fileOf(folder: Folder, tenant: string, size: number): string {
  return join(pathOf(folder, tenant, 'checkpoints'), `${size}.json`);
}

async function keptSizes(folder: Folder, tenant: string): Promise<number[]> {
  const names = await namesIn(pathOf(folder, tenant, 'checkpoints'));
  return names.flatMap((name) => (/^\d+\.json$/.test(name) ? [parseInt(name)] : [])).sort((a, b) => a - b);
}

/** The last `count` of them, or all, oldest first. */
export async function keptCheckpoints(folder: Folder, tenant: string, count = Infinity): Promise<Checkpoint[]> {
  const files = (await keptSizes(folder, tenant)).slice(-count).map((size) => fileOf(folder, tenant, size));
  const texts = await Promise.all(files.map(readIfThere));
  if (texts.includes(null)) return keptCheckpoints(folder, tenant, count);
  return texts.map((text, index) => {
    try {
      return parseCheckpoint(text ?? '');
    } catch (cause) {
      const file = files[index]?.slice(folder.dir.length + 1);
      throw new Refusal('UNAVAILABLE', `${file} in the keys folder is damaged. Restore it, or remove it.`, { cause });
    }
  });
}

/**
 * Keeps a checkpoint of `head`, unless the ledger has parted from the latest one kept: that one is the evidence, so it
 * stays, and the answer is false. `from` is an earlier head that this process saw `head` grow from.
 */
export async function keepCheckpoint(store: Witness, tenant: string, head: Head, from?: Head): Promise<boolean> {
  const [latest] = await keptCheckpoints(store.keyring, tenant, 1);
  const follows = !latest || (from && treeOf(from).root === latest.root);
  if (!follows && !(await areConsistent(store.db, tenant, latest, treeOf(head)))) return false;
  if (head.position <= (latest?.size ?? 0)) return true;
  await replaceFile(fileOf(store.keyring, tenant, head.position), signCheckpoint(store, tenant, head));

  const ages = new Set<number>();
  for (const size of await keptSizes(store.keyring, tenant)) {
    if (size >= head.position) break;
    const age = Math.floor(Math.log2(head.position - size));
    if (ages.has(age)) await rm(fileOf(store.keyring, tenant, size), { force: true });
    ages.add(age);
  }
  return true;
}

export async function dropCheckpoints(folder: Folder, tenant: string): Promise<void> {
  await rm(pathOf(folder, tenant, 'checkpoints'), { recursive: true, force: true });
}
