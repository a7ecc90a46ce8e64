// Starts real JVMs, which is slow, so the tests share one home and run in order. That a JVM which is killed comes back
// with what it had acknowledged is shown in local/durability.test.ts.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { type Connection, openDatabase } from '../../cypher/index.ts';
import { scratchFolders } from '../../testing/scratch.ts';
import { processName } from '../processes.ts';
import { readSettings } from '../settings.ts';
import { checkServer, readConnection, startNeo4j } from './index.ts';

jest.setTimeout(240_000);

const folder = scratchFolders();
const { cacheDir, connection: another } = readSettings(process.env);

async function cypher(connection: Connection, text: string) {
  const database = openDatabase(connection);
  return database.runAlone({ name: 'test', text }, {}).finally(() => database.close());
}

async function until(condition: () => boolean | Promise<boolean>) {
  while (!(await condition())) await sleep(100);
}

const isRunning = async (pid: number) => (await processName(pid)) !== undefined;

/** A Node process that starts a Neo4j and then only waits, to be killed. */
function startOwner(dir: string) {
  const script = `
    const { startNeo4j } = await import(${JSON.stringify(new URL('./index.ts', import.meta.url))});
    const { pid, connection } = await startNeo4j(${JSON.stringify({ dir, cacheDir })});
    console.log(JSON.stringify({ pid, connection }));`;
  return spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

describe('a Neo4j of our own', () => {
  const dir = folder();
  let ours: { pid: number; connection: Connection };
  let owner: ChildProcess;

  beforeAll(async () => {
    const child = (owner = startOwner(dir));
    ours = JSON.parse((await once(createInterface({ input: child.stdout }), 'line'))[0]);
  });

  afterAll(() => void owner.kill('SIGKILL'));

  test('runs beside another, with its own port, password and data', async () => {
    expect(ours.connection.uri).not.toBe(another!.uri);
    await expect(checkServer({ ...ours.connection, password: another!.password })).rejects.toThrow('refused');
    expect(await cypher(ours.connection, 'MATCH (n) RETURN n')).toEqual([]);
  });

  test('keeps its password out of command lines, and its files from other users', async () => {
    expect(execFileSync('ps', ['-A', '-ww', '-o', 'args']).toString()).not.toContain(ours.connection.password);
    const paths = ['connection.json', 'conf', 'data/databases/neo4j', 'data/dbms/auth.ini', 'logs/debug.log'];
    for (const path of paths) expect([path, (await stat(join(dir, path))).mode & 0o077]).toEqual([path, 0]);
    expect(await readdir(dir)).not.toContain('first-password.args');
  });

  test('runs PageRank without filling its logs', async () => {
    await cypher(ours.connection, "RETURN gds.graph.project('g', 1, 2)");
    const ranks = await cypher(ours.connection, "CALL gds.pageRank.stream('g') YIELD score RETURN score");
    expect(ranks).toHaveLength(2);
    for (const log of await readdir(join(dir, 'logs'))) {
      expect(await readFile(join(dir, 'logs', log), 'utf8')).not.toContain('PageRank');
    }
  });

  test('is not started twice in one folder', async () => {
    await expect(startNeo4j({ dir, cacheDir })).rejects.toThrow(`already running on this home: process ${owner.pid}`);
    expect(await isRunning(ours.pid)).toBe(true);
  });

  test('ends when the process that started it is killed', async () => {
    await cypher(ours.connection, "CREATE (:Note {text: 'ours'})");
    owner.kill('SIGKILL');
    await until(async () => !(await isRunning(ours.pid)));
    await expect(checkServer(ours.connection)).rejects.toThrow('No Neo4j is serving');
  });

  test('starts again after that, on the same port, with its data, and ends any JVM that was left', async () => {
    const leftover = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    const record = { dir, process: await processName(leftover.pid as number) };
    await writeFile(join(dir, 'jvm.json'), JSON.stringify(record));
    const again = await startNeo4j({ dir, cacheDir });
    const notes = await cypher(again.connection, 'MATCH (n:Note) RETURN n.text AS text').finally(again.stop);
    expect(notes).toEqual([{ text: 'ours' }]);
    expect(again.connection).toEqual(ours.connection);
    expect(leftover.signalCode).toBe('SIGTERM');
    expect(await isRunning(again.pid)).toBe(false);
  });

  test('gives the reason when the JVM will not start', async () => {
    const memory = { heap: '1m', pageCache: '8m' };
    await expect(startNeo4j({ dir, cacheDir, memory })).rejects.toThrow(/did not start.*heap.*logs are in/s);
  });

  test('can be given up while it starts', async () => {
    const giveUp = new AbortController();
    const progress = () => void setTimeout(() => giveUp.abort(), 1000);
    const start = startNeo4j({ dir, cacheDir, progress, signal: giveUp.signal });
    await expect(start).rejects.toMatchObject({ name: 'AbortError' });
    const record = JSON.parse(await readFile(join(dir, 'jvm.json'), 'utf8'));
    expect(await isRunning(parseInt(record.process))).toBe(false);
  });

  test('does not replace a lost password with one that the database would refuse', async () => {
    await rm(join(dir, 'connection.json'));
    await expect(startNeo4j({ dir, cacheDir })).rejects.toThrow('connection.json is missing');
    expect(await readConnection(dir)).toBeUndefined();
  });
});
