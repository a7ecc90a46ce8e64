import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

export interface Project {
  /** The top of the repository's working tree, or else the folder itself. */
  root: string;
  /** The same for every clone and worktree of one repository. */
  space: string;
}

/** Undefined where git says no, or is not installed. */
function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

export function findProject(folder: string): Project {
  const root = resolve(git(folder, 'rev-parse', '--show-toplevel') ?? folder);
  const origin = git(root, 'remote', 'get-url', 'origin');
  const shared = git(root, 'rev-parse', '--git-common-dir');
  const place = shared ? resolve(root, shared).replace(/[\\/]\.git$/, '') : root;
  const local = `${basename(place)}-${createHash('sha256').update(place).digest('hex').slice(0, 8)}`;
  return { root, space: `repo:${(origin && nameOfRemote(origin)) ?? local}` };
}

/** The host and path, which the HTTPS and the SSH address of a repository share, without any credential. */
function nameOfRemote(address: string): string | undefined {
  const url = URL.parse(address.replace(/^([^/:]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
  return url?.hostname ? (url.hostname + url.pathname.replace(/(\.git)?\/*$/, '')).toLowerCase() : undefined;
}

/** Through the clone's own list of exclusions, so that no tracked file changes. */
export function keepOutOfGit({ root }: Project, file: string): void {
  const list = git(root, 'rev-parse', '--git-path', 'info/exclude');
  if (list === undefined || git(root, 'check-ignore', '--no-index', file) !== undefined) return;
  mkdirSync(dirname(resolve(root, list)), { recursive: true });
  appendFileSync(resolve(root, list), `\n/${file}\n`);
}
