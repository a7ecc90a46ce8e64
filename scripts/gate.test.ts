import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch.ts';
import { editedMigrations, lackingEvidence, schemaBreaks } from './gate-checks.ts';

const folder = scratchFolders();
const files = (text: string) => new Map([['a', text]]);

describe('the release gate', () => {
  test.each([
    [['core/erasure/erase.ts'], 1],
    [['core/erasure/erase.ts', 'schema/erasure.graphql'], 2],
    [['core/erasure/erase.ts', 'clients/import/read.test.ts'], 1],
    [['core/erasure/erase.ts', 'core/erasure/erase.test.ts'], 0],
    [['cypher/search/spread.cypher', 'evals/cases/golden.json'], 0],
    [['cypher/migrations/003-more.cypher', 'docs/graph.md'], 0],
    [['clients/sdk/client.ts'], 0],
  ])('finds evidence lacking in %j %i times', (changed, count) => {
    expect(lackingEvidence(changed, changed)).toHaveLength(count);
  });

  test('takes a deleted test for no evidence', () => {
    expect(lackingEvidence(['core/access/keys.ts', 'core/access/keys.test.ts'], ['core/access/keys.ts'])).toHaveLength(
      1,
    );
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
    const cwd = folder();
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd, stdio: 'ignore' });
    const write = (path: string, text: string) => {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    };
    const commit = () => (git('add', '.'), git('commit', '-m', 'a change'));
    const program = [
      createRequire(import.meta.url).resolve('tsx/cli'),
      fileURLToPath(new URL('gate.ts', import.meta.url)),
    ];
    const gate = () => spawnSync(process.execPath, program, { cwd, encoding: 'utf8' });

    git('init', '-b', 'main');
    write('schema/root.graphql', 'type Query { released: Int other: Int }');
    commit();
    git('tag', 'v1.0.0');
    write('schema/root.graphql', 'type Query { released: Int other: Int unreleased: Int }');
    commit();

    write('schema/root.graphql', 'type Query { other: Int }');
    const { status, stdout } = gate();
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAILED {2}evidence[^]*FAILED {2}schema\s+Query.released was removed.\npassed/);

    write('schema/root.graphql', 'type Query { released: Int other: Int }');
    write('docs/api.md', 'The field is gone.');
    expect(gate().status).toBe(0);
  });
});
