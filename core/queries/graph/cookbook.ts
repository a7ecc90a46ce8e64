import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../cypher/analyst/', import.meta.url);

export interface CypherExample {
  name: string;
  description: string;
  query: string;
}

/** The files of `cypher/analyst/`, each of which opens with the question that it answers. */
export function cookbook(): CypherExample[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.cypher'))
    .sort()
    .map((file) => {
      const query = readFileSync(new URL(file, FOLDER), 'utf8');
      return { name: file.replace(/\.cypher$/, ''), description: /^\/\/ (.*)/.exec(query)?.[1] ?? '', query };
    });
}
