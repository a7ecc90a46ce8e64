import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch.ts';
import { ensureOperatorKey, openHome, publishClient, readClient } from './home.ts';

const folder = scratchFolders();

function tenants(url: string) {
  const made: string[] = [];
  const createTenant = async (name: string) => ({ tenant: `t${made.push(name)}`, secret: `key-${made.length}` });
  return { url, made, createTenant };
}

describe('a home', () => {
  test('has one operator key, even when several processes start at once', async () => {
    const home = await openHome(folder());
    const keys = await Promise.all([1, 2, 3, 4].map(() => ensureOperatorKey(home)));
    expect(new Set(keys).size).toBe(1);
    expect(await ensureOperatorKey(await openHome(folder()))).not.toBe(keys[0]);
  });

  test('reads an operator key as an editor saves it', async () => {
    const home = await openHome(folder());
    await writeFile(home.operatorKeyFile, '\ufeffmy-own-key\r\n');
    expect(await ensureOperatorKey(home)).toBe('my-own-key');
  });

  test('makes its tenant once, and follows the server to a new address', async () => {
    const home = await openHome(folder());
    const service = tenants('http://127.0.0.1:1/graphql');
    const starts = await Promise.all([publishClient(home, service), publishClient(home, service)]);
    expect(starts.filter(({ isNew }) => isNew)).toHaveLength(1);
    await publishClient(home, { ...service, url: 'http://0.0.0.0:2/graphql' });
    expect(service.made).toEqual(['default']);
    expect(await readClient(home)).toEqual({ url: 'http://127.0.0.1:2/graphql', key: 'key-1', tenant: 't1' });
  });

  test('is its owner’s alone', async () => {
    const home = await openHome(join(folder(), 'home'));
    await ensureOperatorKey(home);
    await publishClient(home, tenants('http://127.0.0.1:1/graphql'));
    const paths = [home.dir, home.keysDir, home.operatorKeyFile, home.clientFile];
    const modes = await Promise.all(paths.map(async (path) => (await stat(path)).mode & 0o777));
    expect(modes).toEqual([0o700, 0o700, 0o600, 0o600]);
  });

  test('neither overwrites nor quotes a damaged client.json', async () => {
    const home = await openHome(folder());
    await writeFile(home.clientFile, '{"key": the-only-copy');
    const start = publishClient(home, tenants('http://127.0.0.1:1/graphql'));
    await expect(start).rejects.toThrow('client.json is damaged');
    await expect(start).rejects.not.toThrow('the-only');
    expect(await readFile(home.clientFile, 'utf8')).toContain('the-only-copy');
  });

  test('cannot be a file', async () => {
    const path = join(folder(), 'notes.txt');
    await writeFile(path, '');
    await expect(openHome(path)).rejects.toThrow('Set MEMTRAIL_HOME');
  });
});
