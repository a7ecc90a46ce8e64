import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Resident {
  own: number;
  /** The processes that it started, such as those of the models. */
  children: number;
}

/** In MB. `apart` names a child that is counted on its own. */
export async function residentOf(pid: number, apart?: number): Promise<Resident> {
  const listing = promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const resident = { own: 0, children: 0 };
  for (const line of (await listing).stdout.trim().split('\n')) {
    const [id, parent, kB] = line.trim().split(/\s+/).map(Number) as [number, number, number];
    if (id === pid) resident.own = kB / 1024;
    else if (parent === pid && id !== apart && id !== listing.child.pid) resident.children += kB / 1024;
  }
  return resident;
}
