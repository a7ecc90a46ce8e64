// The parts of a replacement that need no JVM. The whole is in local/durability.test.ts.
import { mkdir, readdir, readFile, statfs, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { needRoomBeside } from './room.ts';
import { settleData } from './store-folders.ts';

const folder = scratchFolders();
const [FIRST, SECOND] = ['store-1700000000000', 'store-1700000000001'];
const choice = (name: string) => ({ 'store.json': JSON.stringify({ folder: name }) });

async function folderWith(files: Record<string, string>) {
  const dir = folder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), text);
  }
  return dir;
}

describe('after a crash', () => {
  test.each([
    ['while copying', { 'data/db': 'right', [`${FIRST}/data/db`]: 'half' }],
    ['just after the switch', { 'data/db': 'old', 'logs/a': 'old', [`${FIRST}/data/db`]: 'right', ...choice(FIRST) }],
    ['while copying a second time', { [`${FIRST}/data/db`]: 'right', [`${SECOND}/data/db`]: 'half', ...choice(FIRST) }],
    ['just after a second switch', { [`${FIRST}/data/db`]: 'old', [`${SECOND}/data/db`]: 'right', ...choice(SECOND) }],
    ['while the data was moved home', { 'data/db': 'right', [`${FIRST}/conf/a`]: '', ...choice(FIRST) }],
    ['of 0.1.0 while copying', { 'data/db': 'right', 'staging/data/db': 'half' }],
    ['of 0.1.0 while deleting', { 'data/db': 'old', 'data.new/db': 'right' }],
  ])('%s, one database is left', async (_, files) => {
    const dir = await folderWith(files);
    await settleData(dir);
    expect(await readdir(dir)).toEqual(['data']);
    expect(await readFile(join(dir, 'data', 'db'), 'utf8')).toBe('right');
  });

  test('nothing is deleted if the chosen database is missing', async () => {
    const dir = await folderWith({ [`${FIRST}/data/db`]: 'old', ...choice(SECOND) });
    await expect(settleData(dir)).rejects.toThrow('is missing');
    expect(await readdir(dir)).toContain(FIRST);
  });
});

test('a second server is refused where the disk could not hold it', async () => {
  const dir = await folderWith({ 'data/databases/store': '' });
  await needRoomBeside(dir, process.pid);
  // A sparse file, which takes no space itself.
  const { bavail, bsize } = await statfs(dir);
  await truncate(join(dir, 'data', 'databases', 'store'), bavail * bsize);
  await expect(needRoomBeside(dir, process.pid)).rejects.toThrow(/needs \d+ MB of disk space/);
});
