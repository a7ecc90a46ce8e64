import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { tryLock } from '../lock.ts';
import { probePort } from '../ports.ts';

const BIN = fileURLToPath(new URL('../bin.ts', import.meta.url));
const folder = scratchFolders();
const children: ChildProcess[] = [];

afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

function serve(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, ['--import', 'tsx', BIN, 'serve', ...args], {
    env: { ...process.env, MEMTRAIL_OPERATOR_KEY: '', ...env },
  });
  children.push(child);
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const firstLine = once(createInterface({ input: child.stdout }), 'line');
  async function ready() {
    const first = await Promise.race([firstLine, ended]);
    if ('stderr' in first) throw new Error(first.stderr);
    return JSON.parse(first[0]);
  }
  return { child, ended, ready };
}

async function ask(url: string, key: string, query: string) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query }) })).json();
}

describe('memtrail serve', () => {
  test('prints a working key once, stops cleanly, and keeps the tenant across starts', async () => {
    const home = folder();
    const port = await probePort('127.0.0.1', 0);
    const first = serve(['--json', '--port', `${port}`], { MEMTRAIL_HOME: home, MEMTRAIL_PORT: 'overridden' });
    while (first.child.exitCode === null && !(await fetch(`http://127.0.0.1:${port}/readyz`).catch(() => null))?.ok) {
      await sleep(20);
    }
    expect(existsSync(join(home, 'client.json'))).toBe(true);
    const { url, key, tenant } = await first.ready();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/graphql$/);
    expect(await ask(url, key, '{ position }')).toEqual({ data: { position: expect.anything() } });
    const operatorKey = (await readFile(join(home, 'operator.key'), 'utf8')).trim();
    const creation = 'mutation { createTenant(input: { name: "second" }) { secret } }';
    expect(await ask(url, operatorKey, creation)).toEqual({ data: { createTenant: { secret: expect.any(String) } } });
    first.child.kill('SIGTERM');
    expect(await first.ended).toMatchObject({ code: 0 });

    const second = serve(['--json'], { MEMTRAIL_HOME: home, MEMTRAIL_PORT: '0' });
    const again = await second.ready();
    expect(again).toMatchObject({ tenant, key: null });
    expect(JSON.parse(await readFile(join(home, 'client.json'), 'utf8'))).toEqual({ url: again.url, key, tenant });
    expect(await ask(again.url, key, '{ position }')).not.toHaveProperty('errors');
    second.child.kill('SIGINT');
    expect(await second.ended).toMatchObject({ code: 0 });
  }, 180_000);

  test('refuses a port in use before it starts Neo4j', async () => {
    const squatter = createServer().listen(0, '127.0.0.1').unref();
    await once(squatter, 'listening');
    const { port } = squatter.address() as AddressInfo;
    const { code, stderr } = await serve(['--port', `${port}`], { MEMTRAIL_HOME: folder(), NEO4J_URI: '' }).ended;
    squatter.close();
    expect(code).toBeGreaterThan(0);
    expect(stderr).toMatch(new RegExp(`^error: Port ${port} on 127.0.0.1 is in use.*--port`));
  });

  test('refuses a home whose Neo4j another process runs', async () => {
    const home = folder();
    await tryLock(join(home, 'neo4j', 'lock'));
    const { code, stderr } = await serve(['--port', '0'], { MEMTRAIL_HOME: home, NEO4J_URI: '' }).ended;
    expect(code).toBeGreaterThan(0);
    expect(stderr).toContain(`already running on this home: process ${process.pid}`);
  });
});
