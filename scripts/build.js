// `npm run build`: compiles to dist/, copies every other file of the product beside the JavaScript, and bundles the
// console. It does nothing if dist/ is current, since `npm start` and `npx memtrail` run it each time.
// `npm run typecheck` checks types.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fail, readJson, root } from './ready.js';

const CONFIG = 'tsconfig.build.json';
const INPUTS = [CONFIG, 'tsconfig.json', 'package.json', 'scripts/build.js'];
const STAMP = '.built-from';
const FOR_TESTS = /\.test\.|(^|[\\/])(fixtures|__snapshots__)[\\/]/;

const dist = join(root, 'dist');
const PYTHON = join('clients', 'python');
const files = readJson(CONFIG)
  .include.flatMap((folder) => filesIn(join(root, folder)))
  .filter((path) => !FOR_TESTS.test(path) && !path.startsWith(PYTHON));
const consoleFiles = filesIn(join(root, 'console')).filter((path) => !FOR_TESTS.test(path));
const consoleStamp = consoleFiles.length > 0 ? digest(['package.json', ...consoleFiles]) : '';
const stamp = `${digest([...INPUTS, ...files])} ${consoleStamp}`;
if (!isCurrent()) build();

function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) return [];
    return entry.isDirectory() ? filesIn(path) : [relative(root, path)];
  });
}

function digest(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(`\0${path}\0`).update(fs.readFileSync(join(root, path)));
  return hash.digest('hex');
}

function lastStamp() {
  return fs.existsSync(join(dist, STAMP)) ? fs.readFileSync(join(dist, STAMP), 'utf8') : '';
}

function isCurrent() {
  return lastStamp() === stamp;
}

function run(tool, script, ...args) {
  const folder = dirname(createRequire(import.meta.url).resolve(`${tool}/package.json`));
  const { status } = spawnSync(process.execPath, [join(folder, script), ...args], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) fail('The build failed: see what the compiler said above.');
}

/** A change to the server alone keeps the last bundle. */
function bundleConsole(out) {
  const last = join(dist, 'console');
  if (lastStamp().endsWith(consoleStamp) && fs.existsSync(last)) fs.cpSync(last, out, { recursive: true });
  else run('vite', 'bin/vite.js', 'build', 'console', '--outDir', out, '--logLevel', 'warn');
}

/** Builds aside and then swaps, so that a running server or a second build never finds half of dist/. */
function build() {
  console.error('Building Memtrail');
  const draft = fs.mkdtempSync(join(root, '.build-'));
  process.on('exit', () => fs.rmSync(draft, { recursive: true, force: true }));
  const out = join(draft, 'dist');
  run('typescript-native', 'bin/tsc', '--project', CONFIG, '--outDir', out);
  if (consoleStamp) bundleConsole(join(out, 'console'));
  for (const asset of files.filter((path) => !/\.tsx?$/.test(path))) {
    fs.mkdirSync(dirname(join(out, asset)), { recursive: true });
    fs.copyFileSync(join(root, asset), join(out, asset));
  }
  fs.chmodSync(join(out, 'local', 'bin.js'), 0o755);
  fs.writeFileSync(join(out, STAMP), stamp);
  if (isCurrent()) return;
  fs.rmSync(dist, { recursive: true, force: true });
  fs.renameSync(out, dist);
}
