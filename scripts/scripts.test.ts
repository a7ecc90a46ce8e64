import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const folder = scratchFolders();

/** A small project that is started and built by our scripts. */
function project(files: Record<string, string>) {
  const dir = folder();
  for (const path of ['scripts', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(join(ROOT, path), join(dir, path), { recursive: true });
  }
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { mode: 0o755 });
  };
  const manifests = {
    'package.json': '{ "type": "module", "engines": { "node": ">=20.19" } }',
    'package-lock.json': '{ "packages": {} }',
  };
  for (const [path, text] of Object.entries({ ...manifests, ...files })) write(path, text);
  const env = { ...process.env, PATH: `${join(dir, 'bin')}${delimiter}${process.env.PATH}` };
  const run = (script: string, ...args: string[]) =>
    spawnSync(process.execPath, [join(dir, 'scripts', script), ...args], { env, encoding: 'utf8' });
  return { dir, write, run };
}

describe('npm test', () => {
  const INSTALLER = `#!/bin/sh
echo "$1" >>installs
mkdir -p node_modules/jest/bin
echo '{ "version": "1.0.0" }' >node_modules/jest/package.json
echo 'console.log(process.argv.slice(2).join("|")); process.exit(3)' >node_modules/jest/bin/jest.js`;
  const lock = (version: string) => JSON.stringify({ packages: { 'node_modules/jest': { version } } });

  test('installs only when something is missing or stale, and passes on arguments and the exit code', () => {
    const { dir, write, run } = project({ 'bin/npm': INSTALLER, 'package-lock.json': lock('1.0.0') });
    expect(run('test.js', '-t', 'two words')).toMatchObject({ status: 3, stdout: '-t|two words\n' });
    run('test.js');
    write('package-lock.json', lock('2.0.0'));
    run('test.js');
    expect(readFileSync(join(dir, 'installs'), 'utf8')).toBe('ci\ninstall\n');
  });

  test('says how to get a newer Node', () => {
    const { run } = project({ 'package.json': '{ "type": "module", "engines": { "node": ">=100.1" } }' });
    expect(run('test.js')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/100\.1.*Linux.*macOS.*Windows/s),
    });
  });
});

test('npm start builds the product with its assets and without its tests, and again only after a change', () => {
  const { dir, write, run } = project({
    'local/bin.ts': "const args: string[] = process.argv.slice(2); console.log(args.join('|'));",
    'local/bin.test.ts': '',
    'cypher/ledger/head.cypher': 'RETURN 1',
    'evals/main.ts': '',
  });
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'));
  expect(run('start.js', '--json')).toMatchObject({ stdout: 'serve|--json\n', stderr: 'Building Memtrail\n' });
  expect(readdirSync(join(dir, 'dist', 'local')).sort()).toEqual(['bin.d.ts', 'bin.js']);
  expect(existsSync(join(dir, 'dist', 'evals'))).toBe(false);
  expect(run('start.js').stderr).toBe('');
  write('cypher/ledger/head.cypher', 'RETURN 2');
  run('build.js');
  expect(readFileSync(join(dir, 'dist/cypher/ledger/head.cypher'), 'utf8')).toBe('RETURN 2');
});

test('the summary counts a test file that did not load as a failure', () => {
  const { dir, run } = project({
    'result.json': JSON.stringify({ numPassedTests: 7, numFailedTests: 2, numRuntimeErrorTestSuites: 1 }),
  });
  expect(run('test-summary.js', join(dir, 'result.json')).stdout).toBe('7 passed, 3 failed\n');
});
