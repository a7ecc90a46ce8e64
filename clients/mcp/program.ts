import { realpathSync } from 'node:fs';

/** How to run this same `memtrail` again, without relying on a PATH. */
export function thisProgram(...args: string[]): { command: string; args: string[] } {
  const options = process.execArgv.filter((option) => !option.startsWith('--inspect'));
  return { command: process.execPath, args: [...options, realpathSync(process.argv[1] ?? ''), ...args] };
}
