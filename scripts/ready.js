// Makes a fresh clone ready to run. It imports only Node's own modules, since no others may be there yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

export function checkNode(version = process.versions.node) {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  fail(`Memtrail needs Node ${oldest} or later, and this is ${version}. To get it:
  Linux:   nvm install --lts, or see https://nodejs.org/en/download
  macOS:   brew install node
  Windows: winget install OpenJS.NodeJS.LTS`);
}

/** Installs the dependencies if any is missing, or is not the version in the lock file. */
export function installMissing() {
  const current = Object.entries(readJson('package-lock.json').packages).every(([path, locked]) => {
    if (path === '' || locked.optional || locked.devOptional) return true;
    const manifest = join(path, 'package.json');
    return existsSync(join(root, manifest)) && readJson(manifest).version === locked.version;
  });
  if (current) return;
  console.error('Installing dependencies');
  const install = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  // To standard error, which leaves standard output to `--json`.
  const { status } = spawnSync(`npm ${install} --include=dev --no-audit --no-fund`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) fail('The dependencies could not be installed: see what npm said above.');
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
