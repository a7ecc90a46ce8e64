import { randomInt, randomUUID } from 'node:crypto';
import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePrivateDir } from './private-files.ts';
import { livePid, processName } from './processes.ts';

export type Attempt = { held: true; release(): Promise<void> } | { held: false; holder: number };

const TRIES = 6;

/**
 * Takes the lock that the folder `dir` stands for, among the processes of one machine. Each contender leaves a claim
 * and then looks for others, so two can never both win, and a dead process's claim counts for nothing.
 */
export async function tryLock(dir: string): Promise<Attempt> {
  await makePrivateDir(dir);
  // With the folder's inode, so that a claim which was copied along with a running home does not lock the copy.
  const { ino } = await stat(dir, { bigint: true });
  const claim = `${await processName(process.pid)}.${ino}.${randomUUID()}`;
  const release = (): Promise<void> => rm(join(dir, claim), { force: true });
  for (let tries = 1; ; tries++) {
    await writeFile(join(dir, claim), '', { mode: 0o600 });
    const holder = await rival(dir, claim);
    if (holder === undefined) return { held: true, release };
    await release();
    if (tries === TRIES) return { held: false, holder };
    // The other may only be trying too.
    await sleep(randomInt(10, 100));
  }
}

/** Runs `work` under the lock, after waiting for it as long as it takes. */
export async function withLock<Result>(
  dir: string,
  work: () => Promise<Result>,
  { onWait, signal }: { onWait?: (holder: number) => void; signal?: AbortSignal } = {},
): Promise<Result> {
  let attempt = await tryLock(dir);
  if (!attempt.held) onWait?.(attempt.holder);
  while (!attempt.held) {
    await sleep(200, undefined, { signal });
    attempt = await tryLock(dir);
  }
  try {
    return await work();
  } finally {
    await attempt.release();
  }
}

async function rival(dir: string, own: string): Promise<number | undefined> {
  for (const claim of await readdir(dir)) {
    if (claim === own) continue;
    const [name = '', inode] = claim.split('.');
    const pid = inode === own.split('.')[1] ? await livePid(name) : undefined;
    if (pid !== undefined) return pid;
    await rm(join(dir, claim), { force: true });
  }
  return undefined;
}
