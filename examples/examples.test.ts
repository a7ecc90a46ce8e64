import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterEach, expect, test } from '@jest/globals';
import { useService } from '../testing/service.ts';

const service = useService();
const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill()));

/** The examples' own tsconfig points `memtrail/…` at the source, so that they run without a build. */
function start(name, { url, key }) {
  const env = {
    ...process.env,
    MEMTRAIL_URL: url,
    MEMTRAIL_KEY: key,
    CHAT_MODEL: '',
    TSX_TSCONFIG_PATH: 'examples/tsconfig.json',
  };
  const child = spawn(process.execPath, ['--import', 'tsx', `examples/${name}.ts`], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  children.push(child);
  return { child, exit: once(child, 'exit').then(([code]) => code) };
}

async function run(name, tenant, input = '') {
  const { child, exit } = start(name, tenant);
  child.stdin.end(input);
  const output = Buffer.concat(await child.stdout.toArray()).toString();
  expect(await exit).toBe(0);
  return output;
}

test('the assistant recalls what it was told, and draws facts at the end', async () => {
  const tenant = await service.tenant();
  expect(await run('assistant', tenant, 'I live in Bergen.\nWhere do I live?\n')).toMatch(
    /would be told:.*Bergen.*SAVE/s,
  );
  expect(await tenant.facts()).toMatchObject([{ text: expect.stringContaining('Bergen') }]);
});

test('the agent knows on Friday what it was told on Monday', async () => {
  expect(await run('langchain-agent', await service.tenant())).toMatch(/\[friday\].*Ethiopian/s);
});

test('the feed asks about a review as it opens, and decides it', async () => {
  const tenant = await service.tenant();
  const { child, exit } = start('approval-feed', tenant);
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('Waiting')) await tenant.remember('I was diagnosed with asthma.');
    if (line.startsWith('Approve?')) child.stdin.write('y\n');
    if (line === 'APPROVED') child.stdin.end();
  }
  expect(await exit).toBe(0);
  expect(await tenant.facts()).toMatchObject([{ text: 'I was diagnosed with asthma.' }]);
});
