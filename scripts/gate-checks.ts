/** The release gate's rules. Pure: files come in as text, and each check gives back what is wrong. */
import { buildSchema, findBreakingChanges, validateSchema } from 'graphql';

/** File contents by path. */
export type Files = Map<string, string>;

const GUARDED: Record<string, string[]> = {
  capture: ['core/capture/', 'core/intake.', 'cypher/capture/'],
  policy: ['core/policy/', 'core/consent/', 'cypher/policy/', 'cypher/consent/'],
  recall: ['core/recall/', 'cypher/recall/', 'cypher/search/'],
  erasure: ['core/erasure/', 'cypher/erasure/'],
  access: ['core/access/', 'cypher/access/'],
  migrations: ['cypher/migrations/', 'cypher/migrate.'],
  schema: ['schema/'],
};

/** Tests in these folders drive the whole service, so they can speak for any area. */
const END_TO_END = ['api/', 'testing/', 'workers/', 'core/ledger/', 'core/proof/'];

const isTest = (path: string): boolean => /\.test\.tsx?$/.test(path);
const isUnder = (path: string, prefixes: string[]): boolean => prefixes.some((prefix) => path.startsWith(prefix));

/** `kept` are those of the `changed` files that still exist: deleting a test is no evidence. */
export function lackingEvidence(changed: string[], kept: string[]): string[] {
  return Object.entries(GUARDED).flatMap(([area, prefixes]) => {
    const touched = changed.filter((path) => isUnder(path, prefixes) && !isTest(path));
    const backed = kept.some((path) =>
      isTest(path) ? isUnder(path, [...prefixes, ...END_TO_END, 'evals/']) : /^(evals\/|docs\/.*\.md$)/.test(path),
    );
    if (touched.length === 0 || backed) return [];
    return [`${touched.join(', ')} changed ${area} with no test, eval or doc beside it. Add or update one.`];
  });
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
