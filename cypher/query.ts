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
    .replace(/^[ \t]*\/\/.*\r?\n/gm, '');
  return { name, text };
}

export function update<Params extends object, Row = never>(name: string): Update<Params, Row> {
  return { ...query<Params, Row>(name), writes: true };
}
