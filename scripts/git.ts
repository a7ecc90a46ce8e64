/** Asks git about the repository of the current folder. */
import { execFileSync } from 'node:child_process';

export function git(...args: string[]): string {
  return execFileSync('git', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: Infinity });
}

export function pathsFrom(command: string, ...args: string[]): string[] {
  return git(command, '-z', ...args)
    .split('\0')
    .filter(Boolean);
}

export function tryGit(...args: string[]): string | undefined {
  try {
    return git(...args).trim() || undefined;
  } catch {
    return undefined;
  }
}

export function changedSince(commit: string): string[] {
  return [
    ...pathsFrom('diff', '--name-only', '--no-renames', commit, '--'),
    ...pathsFrom('ls-files', '--others', '--exclude-standard'),
  ];
}
