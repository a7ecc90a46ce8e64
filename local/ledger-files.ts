/** Exports and backups on disk. */
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline as connect, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Refusal } from '../core/base/errors.ts';

const GZIP_MAGIC = 0x1f8b;

export async function needFile(path: string): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) throw new Refusal('NOT_FOUND', `${path} is not a file.`);
}

export function needRoomFor(path: string): void {
  if (existsSync(path)) throw new Refusal('CONFLICT', `${path} exists already. Name another file.`);
  if (!existsSync(dirname(path))) throw new Refusal('NOT_FOUND', `There is no folder ${dirname(path)}.`);
}

/** The lines of a file, which may be gzipped. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const bytes = createReadStream(path);
  const input: Readable =
    buffer.readUInt16BE() === GZIP_MAGIC ? connect(bytes, createGunzip(), () => undefined) : bytes;
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.startsWith('Z_')) throw cause;
    throw new Refusal('BAD_USER_INPUT', `${path} is damaged or cut off: it cannot be decompressed.`, { cause });
  } finally {
    input.destroy();
  }
}

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeWhole(path: string, text: AsyncIterable<string>, compress: boolean): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    await (compress ? pipeline(text, createGzip(), output) : pipeline(text, output));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
