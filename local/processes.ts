import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const run = promisify(execFile);

/**
 * A name for the process that has this pid now, `<pid>-<digest of when it began>`, or undefined if none runs. Unlike
 * a pid it is never used again, so one that was saved before a crash or a reboot cannot point at a stranger.
 */
export async function processName(pid: number): Promise<string | undefined> {
  const began = await startOf(pid).catch((error: NodeJS.ErrnoException) => {
    if (typeof error.code === 'number' || error.code === 'ENOENT' || error.code === 'ESRCH') return undefined;
    throw error;
  });
  return began ? `${pid}-${createHash('sha256').update(began).digest('hex').slice(0, 16)}` : undefined;
}

/** The pid of the process with this name, if it still runs. */
export async function livePid(name: string): Promise<number | undefined> {
  const pid = Number.parseInt(name, 10);
  return pid > 0 && (await processName(pid)) === name ? pid : undefined;
}

async function startOf(pid: number): Promise<string | undefined> {
  if (process.platform === 'linux') {
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    // A zombie with threads left is still closing its files, and still holds their locks.
    const [state, threads, startTicks] = [fields[0], fields[17], fields[19]];
    if (state === 'Z' && Number(threads) <= 1) return undefined;
    return `${await readFile('/proc/sys/kernel/random/boot_id', 'utf8')}${startTicks}`;
  }
  if (process.platform === 'win32') {
    const script = `(Get-Process -Id ${pid} -ErrorAction Stop).StartTime.ToUniversalTime().Ticks`;
    return (await run('powershell.exe', ['-NoProfile', '-Command', script], { windowsHide: true })).stdout.trim();
  }
  const { stdout } = await run('/bin/ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], {
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  return stdout.startsWith('Z') ? undefined : stdout.replace(/^\S+/, '').trim();
}
