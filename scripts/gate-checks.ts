/** The release gate's rules. Pure: files come in as text, and each check gives back what is wrong. */
import { buildSchema, findBreakingChanges, validateSchema } from 'graphql';

/** File contents by path. */
export type Files = Map<string, string>;

const SERVER = /^(api|core|cypher|schema|workers)\//;
const TEST = /\.test\.ts$/;
const CASES = /^evals\/cases\/.*\.json$/;

/** Whether a change to this file can change what the server does. */
export function isServerCode(path: string): boolean {
  return SERVER.test(path) && !TEST.test(path) && !path.endsWith('.md');
}

/** The test files that these changed files are, or feed. */
export function testsAmong(paths: string[]): string[] {
  const tests = paths.flatMap((path) =>
    CASES.test(path) ? ['evals/cases/cases.test.ts'] : TEST.test(path) ? [path] : [],
  );
  return [...new Set(tests)];
}

export function schemaBreaks(released: Files, current: Files): string[] {
  const build = (files: Files): ReturnType<typeof buildSchema> => buildSchema([...files.values()].join('\n'));
  const schema = build(current);
  const faults = validateSchema(schema).map(({ message }) => message);
  if (faults.length > 0 || released.size === 0) return faults;
  return findBreakingChanges(build(released), schema).map(({ description }) => description);
}

export function editedMigrations(released: Files, current: Files): string[] {
  const lines = (text?: string): string | undefined => text?.replaceAll('\r\n', '\n');
  return [...released].flatMap(([path, text]) =>
    lines(current.get(path)) === lines(text) ? [] : [`${path} was released, and must not change. Add a new migration.`],
  );
}
