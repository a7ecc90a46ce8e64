import { readFileSync } from 'node:fs';

declare const shape: unique symbol;

/** A `.cypher` file, with the types of what it takes and of each row that it returns. */
export interface Query<Params, Row> {
  readonly name: string;
  readonly text: string;
  readonly [shape]?: (params: Params) => Row;
}

/** Loads `cypher/<name>.cypher`. A line `// include <name>` stands for that file, so queries can share a predicate. */
export function query<Params extends object, Row = never>(name: string): Query<Params, Row> {
  const file = readFileSync(new URL(`./${name}.cypher`, import.meta.url), 'utf8');
  const text = file
    .replace(/^[ \t]*\/\/ include (\S+)\s*$/gm, (_, part: string) => query(part).text)
    .replace(/^[ \t]*\/\/.*\r?\n/gm, '');
  return { name, text };
}
