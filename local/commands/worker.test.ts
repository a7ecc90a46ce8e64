import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { startModelServer } from '../../testing/model-server.ts';
import { scratchFolders } from '../../testing/scratch.ts';
import { startTestService, useService } from '../../testing/service.ts';
import { diagnose } from './doctor-checks.ts';

const BIN = ['--import', 'tsx', fileURLToPath(new URL('../bin.ts', import.meta.url))];
const folder = scratchFolders();
// What it stores is a year old to a process on the real clock.
const service = useService({ overrides: { now: () => new Date(Date.now() - 365 * 86_400_000).toISOString() } });

function envOfHome(): NodeJS.ProcessEnv {
  const home = folder();
  cpSync(service.keysDir, join(home, 'keys'), { recursive: true });
  return { ...process.env, MEMTRAIL_HOME: home };
}

function memtrail(...args: string[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [...BIN, ...args], { env: envOfHome() }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test('a service runs the jobs itself unless told not to, and serves MCP and the console beside the API', async () => {
  const client = await service.tenant();
  await client.remember('The attic key is behind the clock.');
  await client.mutate('requestJobRun', { job: 'decay' }, 'state');
  const withWorkers = await startTestService({ keysDir: service.keysDir, env: { MEMTRAIL_WORKERS: undefined } });
  try {
    while ((await client.events({ types: ['memory.decayed'] })).length === 0) await sleep(200);
    expect((await fetch(new URL('/mcp', withWorkers.url), { method: 'POST' })).status).toBe(401);
    expect((await fetch(new URL('/', withWorkers.url))).headers.has('content-security-policy')).toBe(true);
  } finally {
    await withWorkers.close();
  }
});

describe('memtrail worker', () => {
  async function archivingTenant() {
    const client = await service.tenant();
    const yaml = 'version: 1\ndecay: { SEMANTIC: { archiveAfterDays: 180 }, EPISODIC: { archiveAfterDays: 180 } }';
    await client.mutate('setPolicy', { yaml }, '__typename');
    return client;
  }

  test('alone, takes a job that is due, and stops cleanly', async () => {
    const client = await archivingTenant();
    await client.remember('The attic key is behind the clock.');
    await client.mutate('requestJobRun', { job: 'archive' }, 'state');
    const worker = spawn(process.execPath, [...BIN, 'worker'], { env: envOfHome(), stdio: 'ignore' });
    const exit = once(worker, 'exit');
    try {
      while (worker.exitCode === null && (await client.facts({ status: ['ARCHIVED'] })).length === 0) await sleep(500);
    } finally {
      worker.kill('SIGTERM');
    }
    expect(await exit).toEqual([0, null]);
    expect(await client.events({ types: ['memory.archived'] })).toMatchObject([{ actor: 'worker:archive' }]);
  }, 180_000);

  test('`run all --dry-run` reports what is due, changes nothing, and fails on a finding', async () => {
    const client = await archivingTenant();
    await client.remember('The attic key is behind the clock.');
    const [{ memory }] = await client.remember('The boiler is serviced in May.');
    await client.forget({ memories: [memory.id] });
    await service.cypher('MATCH (m:Record {id: $id}) SET m.statement = "left"', { id: memory.id });
    const before = await client.position();

    const { code, stdout } = await memtrail('worker', 'run', 'all', '--tenant', client.tenant, '--dry-run');
    const { runs } = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(runs.filter(({ outcome }) => outcome !== 'SUCCEEDED')).toMatchObject([
      { job: 'verification', outcome: 'FINDINGS' },
    ]);
    expect(runs.find(({ job }) => job === 'archive').counts).toEqual([{ name: 'archived', count: 1 }]);
    expect(await client.position()).toBe(before);
    expect((await client.gql('{ jobRuns { nodes { id } } }')).nodes).toEqual([]);
  }, 180_000);
});

describe('memtrail doctor', () => {
  const diagnosis = async (env: object) => {
    const checks = await diagnose({ env: { ...envOfHome(), ...env }, progress: () => undefined });
    return Object.fromEntries(checks.map(({ name, ...check }) => [name, check]));
  };

  test('passes what works, and says how to mend what does not', async () => {
    const provider = await startModelServer();
    provider.answer = () => ({ status: 401 });
    const checks = await diagnosis({ ...provider.env('openai'), MEMTRAIL_RERANKER: 'no such model' }).finally(() =>
      provider.close(),
    );
    expect(checks).toMatchObject({
      java: { status: 'skipped' },
      neo4j: { status: 'ok' },
      gds: { status: 'ok' },
      indexes: { status: 'ok' },
      embedder: { status: 'ok' },
      reranker: { status: 'failed', remedy: expect.stringContaining('MEMTRAIL_RERANKER') },
      provider: { status: 'failed', remedy: expect.stringContaining('key') },
    });
  }, 180_000);

  test('names a setting that is wrong', async () => {
    expect(await diagnosis({ MEMTRAIL_PORT: 'eighty' })).toMatchObject({
      settings: { status: 'failed', detail: expect.stringContaining('MEMTRAIL_PORT') },
    });
  });
});
