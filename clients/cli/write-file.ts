import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { MemtrailError } from '../sdk/index.ts';

/** The file appears whole or not at all, and only its owner may read it. Gives its size. */
export async function writeNewFile(
  file: string,
  parts: string[] | AsyncIterable<string>,
  force = false,
): Promise<number> {
  if (!force && (await stat(file).catch(() => null))) {
    throw new MemtrailError('BAD_USER_INPUT', `There is already a file at ${file}. Pass --force to replace it.`);
  }
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(parts, createWriteStream(draft, { mode: 0o600, flags: 'wx' }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return (await stat(file)).size;
}
