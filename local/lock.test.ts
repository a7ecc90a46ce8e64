import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch.ts';
import { tryLock, withLock } from './lock.ts';
import { processName } from './processes.ts';

const folder = scratchFolders();

describe('a lock', () => {
  test('names its holder while that lives, and is free once it has been killed', async () => {
    const dir = folder();
    const holder = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    await writeFile(join(dir, `${await processName(holder.pid as number)}.${(await stat(dir)).ino}.claim`), '');
    expect(await tryLock(dir)).toEqual({ held: false, holder: holder.pid });
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    expect(await tryLock(dir)).toMatchObject({ held: true });
  });

  test('is free when the dead holder’s pid has gone to another process', async () => {
    const dir = folder();
    await writeFile(join(dir, `${process.pid}-0123456789abcdef.${(await stat(dir)).ino}.claim`), '');
    expect(await tryLock(dir)).toMatchObject({ held: true });
  });

  test('does not come along when its folder is copied', async () => {
    const [dir, copy] = [folder(), folder()];
    await tryLock(dir);
    await cp(dir, copy, { recursive: true });
    expect(await tryLock(copy)).toMatchObject({ held: true });
    expect(await tryLock(dir)).toEqual({ held: false, holder: process.pid });
  });

  test('lets contenders in one at a time, and each in the end', async () => {
    const dir = folder();
    let inside = 0;
    const work = async () => {
      const crowd = ++inside;
      await sleep(5);
      inside--;
      return crowd;
    };
    expect(await Promise.all(Array.from({ length: 8 }, () => withLock(dir, work)))).toEqual(Array(8).fill(1));
  });

  test('is released when the work fails', async () => {
    const dir = folder();
    await expect(withLock(dir, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
    expect(await tryLock(dir)).toMatchObject({ held: true });
  });
});
