import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch.ts';
import { editedMigrations, isServerCode, schemaBreaks, testsAmong } from './gate-checks.ts';

const folder = scratchFolders();
const files = (text: string) => new Map([['a', text]]);

describe('the release gate', () => {
  test('asks evidence of the server’s code, and takes only tests and cases for it', () => {
    const code = ['core/a.ts', 'cypher/search/spread.cypher', 'cypher/migrations/003.cypher', 'schema/a.graphql'];
    const rest = ['core/a.test.ts', 'core/README.md', 'docs/a.md', 'clients/a.ts', 'evals/cases/a.json', 'evals/a.ts'];
    expect([...code, ...rest].filter(isServerCode)).toEqual(code);
    expect(testsAmong([...code, ...rest])).toEqual(['core/a.test.ts', 'evals/cases/cases.test.ts']);
  });

  test('lets the schema grow, but not shrink or ask for more', () => {
    const released = files('type Query { a(x: Int): Int! }');
    expect(schemaBreaks(released, files('type Query { a(x: Int, y: Int): Int! b: Int }'))).toEqual([]);
    for (const broken of ['b: Int', 'a(x: Int): Int', 'a(x: Int!): Int!']) {
      expect(schemaBreaks(released, files(`type Query { ${broken} }`))).toHaveLength(1);
    }
  });

  test('lets a released migration change its line ends and nothing else', () => {
    expect(editedMigrations(files('A;\n'), files('A;\r\n'))).toEqual([]);
    expect(editedMigrations(files('A;\n'), files('B;\n'))).toHaveLength(1);
    expect(editedMigrations(files('A;\n'), new Map())).toHaveLength(1);
  });

  test('judges a working tree against the last release', () => {
    const { write, git, commit, gate } = repository();
    git('tag', 'v1.0.0');
    write('schema/root.graphql', 'type Query { released: Int other: Int unreleased: Int }');
    commit();

    write('schema/root.graphql', 'type Query { other: Int }');
    const { status, stdout } = gate();
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAILED {2}evidence[^]*FAILED {2}schema\s+Query.released was removed.\npassed/);

    write('schema/root.graphql', 'type Query { released: Int other: Int }');
    commit('Drop a field\n\nBehaviour: unchanged');
    expect(gate().status).toBe(0);
  });

  test('wants a test that fails without the change and passes with it', () => {
    const { write, commit, gate } = repository();
    const expecting = (matcher: string) =>
      write('core/new.test.ts', `test('it', () => expect(require('./answer.js')).${matcher});`);
    const lacking = /FAILED {2}evidence\s+core\/answer.js changed, and no new or changed test fails/;
    write('core/answer.js', 'module.exports = 2;');
    write('docs/answer.md', 'It is 2 now.');
    write('core/old.test.ts', null);
    commit();
    expect(gate().stdout).toMatch(lacking);

    expecting('toBeGreaterThan(0)');
    expect(gate('--base', 'HEAD~1').stdout).toMatch(lacking);
    expecting('toBe(3)');
    expect(gate('--base', 'HEAD~1').stdout).toMatch(/FAILED {2}evidence\s+core.new.test.ts fails with the change too/);
    expecting('toBe(2)');
    expect(gate('--base', 'HEAD~1').status).toBe(0);
  });
});

/** A project with one commit, whose tests Jest runs. */
function repository() {
  const cwd = folder();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd, stdio: 'ignore' });
  const write = (path: string, text: string | null) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    if (text === null) rmSync(join(cwd, path));
    else writeFileSync(join(cwd, path), text);
  };
  const commit = (message = 'A change') => (git('add', '.'), git('commit', '-m', message));
  const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));
  const program = ['--import', new URL('strip-types.js', import.meta.url).href, beside('gate.ts')];
  const gate = (...args: string[]) => spawnSync(process.execPath, [...program, ...args], { cwd, encoding: 'utf8' });

  git('init', '-b', 'main');
  symlinkSync(beside('../node_modules'), join(cwd, 'node_modules'));
  write('.gitignore', 'node_modules');
  write('package.json', '{ "jest": { "transform": {} } }');
  write('scripts/test.js', "require('jest').run();");
  write('schema/root.graphql', 'type Query { released: Int other: Int }');
  write('core/answer.js', 'module.exports = 1;');
  write('core/old.test.ts', "test('it', () => expect(require('./answer.js')).toBe(1));");
  commit();
  return { write, git, commit, gate };
}
