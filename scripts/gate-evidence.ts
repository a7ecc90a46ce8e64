/** The gate's `evidence` check: a change to the server brings a test that fails without it, and passes with it. */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { isServerCode, testsAmong } from './gate-checks.ts';
import { changedSince, git, pathsFrom } from './git.ts';

const REFACTORING = 'Behaviour: unchanged';

export function lackingEvidence(base: string): string[] {
  const changed = changedSince(base);
  const undeclared = new Set([
    ...pathsFrom(
      'log',
      '--format=',
      '--name-only',
      '--no-renames',
      '--invert-grep',
      `--grep=^${REFACTORING}$`,
      `${base}..`,
    ),
    ...changedSince('HEAD'),
  ]);
  const code = changed.filter(isServerCode);
  const unproven = code.filter((path) => undeclared.has(path));
  if (unproven.length === 0) return [];

  const tests = testsAmong(changed.filter((path) => fs.existsSync(path)));
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'memtrail-gate-')));
  try {
    const failing = tests.length > 0 ? failingIn(treeWithout(code, base, join(scratch, 'tree')), tests, scratch) : [];
    if (failing.length > 0) {
      return failingIn(process.cwd(), failing, scratch).map((test) => `${test} fails with the change too.`);
    }
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return [
    `${unproven.join(', ')} changed, and no new or changed test fails without that.`,
    `Add one. A commit that only refactors ends in the line "${REFACTORING}".`,
  ];
}

/** A copy of the working tree in which the files of `code` are as they were at `base`. */
function treeWithout(code: string[], base: string, tree: string): string {
  const undone = new Set(code);
  for (const path of pathsFrom('ls-files', '--cached', '--others', '--exclude-standard')) {
    if (!undone.has(path) && fs.existsSync(path)) fs.cpSync(path, join(tree, path));
  }
  for (const path of pathsFrom('ls-tree', '-r', '--name-only', base).filter((old) => undone.has(old))) {
    fs.mkdirSync(dirname(join(tree, path)), { recursive: true });
    fs.writeFileSync(join(tree, path), git('show', `${base}:${path}`));
  }
  fs.symlinkSync(resolve('node_modules'), join(tree, 'node_modules'), 'junction');
  return tree;
}

/** Each run has a Neo4j of its own, since the old code would refuse a store that the new has migrated. */
function failingIn(cwd: string, tests: string[], scratch: string): string[] {
  const report = join(scratch, 'results.json');
  fs.rmSync(report, { force: true });
  const args = ['scripts/test.js', '--json', `--outputFile=${report}`, '--runTestsByPath', ...tests];
  const { stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, NEO4J_URI: undefined },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!fs.existsSync(report)) throw new Error(`The tests did not run.\n${stderr}`);
  const { testResults } = JSON.parse(fs.readFileSync(report, 'utf8')) as {
    testResults: { name: string; status: string }[];
  };
  return testResults.flatMap(({ name, status }) => (status === 'failed' ? [relative(cwd, name)] : []));
}
