import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

/** A file of JSON, gzipped where its name ends in `.gz`. */
export async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file);
  return JSON.parse(new TextDecoder().decode(/\.gz$/i.test(file) ? gunzipSync(bytes) : bytes));
}
