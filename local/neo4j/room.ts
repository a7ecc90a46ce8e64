/** Whether this machine can bear a second Neo4j like one that runs. */
import { readdir, readFile, stat, statfs } from 'node:fs/promises';
import { freemem } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../core/base/errors.ts';

const MB = 2 ** 20;
/** Left for the running server to go on writing in. */
const SPARE_DISK = 256 * MB;

export async function needRoomBeside(dir: string, pid: number): Promise<void> {
  const { bavail, bsize } = await statfs(dir);
  // The copy's transaction log is about as large again as the copy, until its next checkpoint.
  need('disk space', 2 * (await sizeOf(join(dir, 'data', 'databases'))) + SPARE_DISK, bavail * bsize);

  // Other systems page where Linux would kill a process, and count their file cache as used.
  if (process.platform !== 'linux') return;
  const jvm = 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  const inContainer = (process.constrainedMemory() || Infinity) - process.memoryUsage.rss() - jvm;
  need('memory', jvm, Math.min(freemem(), inContainer));
}

function need(what: string, bytes: number, free: number): void {
  if (bytes <= free) return;
  const [needed, left] = [bytes, Math.max(0, free)].map((amount) => Math.round(amount / MB));
  throw new Refusal(
    'UNAVAILABLE',
    `A second copy of the database needs ${needed} MB of ${what}, and ${left} MB are free.`,
  );
}

async function sizeOf(dir: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(dir, { recursive: true })) {
    // An index's files come and go.
    bytes += (await stat(join(dir, name)).catch(() => null))?.size ?? 0;
  }
  return bytes;
}
