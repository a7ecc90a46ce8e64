import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';

export async function makePrivateDir(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** Writes a file that only its owner can read. After a crash it is whole, either old or new. */
export async function writePrivateFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await writeFile(draft, text, { mode: 0o600, flush: true });
  await rename(draft, path);
}

export function writePrivateJson(path: string, value: object): Promise<void> {
  return writePrivateFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** Undefined if there is no such file. The error for a damaged one never quotes it, since it may hold a key. */
export async function readPrivateJson<Value>(path: string, shape: z.ZodType<Value>): Promise<Value | undefined> {
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(await readFile(path));
  try {
    return shape.parse(JSON.parse(text));
  } catch (error) {
    const fault = error instanceof z.ZodError ? `"${error.issues[0]?.path.join('.')}" is wrong` : 'it is not JSON';
    throw new Error(`${path} is damaged: ${fault}. Mend it, or restore it from a backup.`);
  }
}
