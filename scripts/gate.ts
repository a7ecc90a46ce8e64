// `npm run gate`: checks the change in the working tree of the current folder. docs/contributing.md has the rules.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { editedMigrations, type Files, schemaBreaks } from './gate-checks.ts';
import { lackingEvidence } from './gate-evidence.ts';
import { changedSince, git, pathsFrom, tryGit } from './git.ts';

const USAGE = 'Usage: npm run gate -- [--base REF] [--report]';

/** Where the branch left main. On main itself the change is what is not committed or, failing that, the last commit. */
function baseOf(asked: string | undefined): string {
  const forkFrom = (ref: string): string | undefined => tryGit('merge-base', '--end-of-options', ref, 'HEAD');
  if (asked !== undefined) {
    const base = forkFrom(asked);
    if (!base)
      throw new Error(`--base ${asked} is no commit that shares history with HEAD. In a shallow clone, fetch more.`);
    return base;
  }
  const head = git('rev-parse', 'HEAD').trim();
  const fork = forkFrom('main') ?? forkFrom('origin/main') ?? head;
  return fork !== head || changedSince(head).length > 0 ? fork : (forkFrom('HEAD~1') ?? head);
}

function filesAt(commit: string, folder: string, ending: string): Files {
  const paths = pathsFrom('ls-tree', '--name-only', commit, `${folder}/`).filter((path) => path.endsWith(ending));
  return new Map(paths.map((path) => [path, git('show', `${commit}:${path}`)]));
}

function filesNow(folder: string, ending: string): Files {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
  return new Map(names.map((name) => [`${folder}/${name}`, readFileSync(`${folder}/${name}`, 'utf8')]));
}

/** A check that cannot run fails. */
function check(name: string, find: () => string[]): { passed: boolean; durationMs: number } {
  const started = performance.now();
  let problems: string[];
  try {
    problems = find();
  } catch (error) {
    problems = [(error as Error).message];
  }
  console.log([`${problems.length > 0 ? 'FAILED' : 'passed'}  ${name}`, ...problems].join('\n        '));
  return { passed: problems.length === 0, durationMs: Math.round(performance.now() - started) };
}

async function main(): Promise<boolean> {
  const { values } = parseArgs({ options: { base: { type: 'string' }, report: { type: 'boolean' } } });
  const base = baseOf(values.base);
  const released = tryGit('describe', '--tags', '--abbrev=0', '--match', 'v[0-9]*', base) ?? base;
  const changed = changedSince(base);
  console.log(
    `${changed.length} files changed since ${base.slice(0, 12)}. The release to keep to is ${released.slice(0, 12)}.`,
  );
  const versions = (folder: string, ending: string): [Files, Files] => [
    filesAt(released, folder, ending),
    filesNow(folder, ending),
  ];
  const checks = {
    evidence: check('evidence', () => lackingEvidence(base)),
    schema: check('schema', () => schemaBreaks(...versions('schema', '.graphql'))),
    migrations: check('migrations', () => editedMigrations(...versions('cypher/migrations', '.cypher'))),
  };
  if (values.report) {
    const { createClient } = await import('../clients/sdk/index.ts');
    await createClient().request('mutation ($input: ReportGateRunInput!) { reportGateRun(input: $input) { id } }', {
      input: { commit: git('rev-parse', 'HEAD').trim(), ...checks },
    });
  }
  return Object.values(checks).every(({ passed }) => passed);
}

process.exitCode = await main().then(
  (passed) => (passed ? 0 : 1),
  (error: Error) => (console.error(`${error.message}\n${USAGE}`), 2),
);
