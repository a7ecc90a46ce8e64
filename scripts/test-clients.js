// Installs what the tests of the ways in need besides the dev dependencies, once for each list, in Memtrail's cache: a
// virtual environment, and mem0's npm package, whose peers would bring a native build into every `npm ci`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { root } from './ready.js';

const MEM0 = 'mem0ai@3.3.1';
const REQUIREMENTS = join(root, 'clients/python/requirements-test.txt');
const WINDOWS = process.platform === 'win32';

const cache = process.env.MEMTRAIL_CACHE || envPaths('memtrail', { suffix: '' }).cache;
const lists = createHash('sha256').update(MEM0).update(readFileSync(REQUIREMENTS)).digest('hex').slice(0, 12);
const folder = join(cache, 'test-clients', lists);

export const python = join(folder, 'venv', WINDOWS ? 'Scripts/python.exe' : 'bin/python');
export const mem0Package = join(folder, 'node_modules/mem0ai');

export function installTestClients() {
  const done = join(folder, 'installed');
  if (existsSync(done) && existsSync(python)) return;
  console.error('Installing the clients that the tests drive');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  run(WINDOWS ? 'py' : 'python3', ['-m', 'venv', '--clear', 'venv']);
  // uv installs the rest in a tenth of pip's time.
  run(python, ['-m', 'pip', 'install', '--quiet', 'uv==0.14.0']);
  run(python, ['-m', 'uv', 'pip', 'install', '--quiet', '--system-certs', '--python', python, '-r', REQUIREMENTS]);
  run('npm', ['install', '--legacy-peer-deps', '--ignore-scripts', '--no-audit', '--no-fund', MEM0], WINDOWS);
  writeFileSync(done, '');
}

function run(command, args, shell = false) {
  const { status } = spawnSync(command, args, { cwd: folder, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0)
    throw new Error(`\`${command} ${args.join(' ')}\` failed. The tests need Python 3.10 or later, with venv.`);
}
