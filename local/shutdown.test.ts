import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';

const PROGRAM = `
  const { shutdownSignal } = await import(${JSON.stringify(new URL('./shutdown.ts', import.meta.url))});
  const serving = setTimeout(() => {}, 30_000);
  shutdownSignal(process.env).onabort = () => {
    console.log('stopping');
    clearTimeout(serving);
  };
  console.log('serving');`;

test.each(['node scripts/start.js', "'memtrail'"])('stops when the shell in which npm ran %s dies', async (script) => {
  const command = '"$0" --import tsx --input-type=module --eval "$1"; true';
  const shell = spawn('/bin/sh', ['-c', command, process.execPath, PROGRAM], {
    env: { ...process.env, npm_lifecycle_script: script },
  });
  const said: string[] = [];
  for await (const line of createInterface({ input: shell.stdout })) {
    said.push(line);
    shell.kill('SIGTERM');
  }
  expect(said).toEqual(['serving', 'stopping']);
});
