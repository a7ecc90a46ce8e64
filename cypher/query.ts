import { readFileSync } from 'node:fs';

declare const shape: unique symbol;

/** A `.cypher` file, with the types of what it takes and of each row that it returns. */
interface File<Params, Row> {
  readonly name: string;
  readonly text: string;
  readonly [shape]?: (params: Params) => Row;
}

/** A statement that only reads. */
export type Query<Params, Row> = File<Params, Row> & { readonly writes?: false };

/** A statement that writes or takes a lock, which a `Runner` therefore does not accept. */
export type Update<Params, Row> = File<Params, Row> & { readonly writes: true };

export type Statement<Params, Row> = Query<Params, Row> | Update<Params, Row>;

/** Loads `cypher/<name>.cypher`. A line `// include <name>` stands for that file, so queries can share a predicate. */
export function query<Params extends object, Row>(name: string): Query<Params, Row> {
  const file = readFileSync(new URL(`./${name}.cypher`, import.meta.url), 'utf8');
  const text = file
    .replace(/^[ \t]*\/\/ include (\S+)\s*$/gm, (_, part: string) => query(part).text)
    .replace(/^[ \t]*\/\/(?! if \$| end\r?$).*\r?\n/gm, '');
  return { name, text };
}

export function update<Params extends object, Row = never>(name: string): Update<Params, Row> {
  return { ...query<Params, Row>(name), writes: true };
}

const OPTIONAL = /^[ \t]*\/\/ if (\$.*)\r?\n[^]*?^[ \t]*\/\/ end\r?$/gm;

/**
 * The text to send. The lines from `// if $a $b.c` to `// end` are left out where all of those parameters are null, and
 * must then change no result. Neo4j takes seconds to plan a query with every filter, and most requests use few.
 */
export function textFor({ text }: Pick<File<never, unknown>, 'text'>, params: unknown): string {
  const valueAt = (path: string): unknown =>
    path.split('.').reduce((at, step) => (at as Record<string, unknown> | null)?.[step], params);
  return text.replace(OPTIONAL, (lines, paths: string) =>
    paths.split(' ').some((path) => valueAt(path.slice(1)) != null) ? lines : '',
  );
}
