/** `recorded/` holds what the last release promised, and `stored/` a tenant of every release, for good. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { sha256 } from '../core/base/ids.ts';
import { termsOf } from '../core/base/terms.ts';

export interface StoredTenant {
  tenant: string;
  /** How many events its backup has. */
  size: number;
  checkpoint: string;
  /** The release's version of the projection, and `drawingDigest` as it was then. */
  projection: number;
  drawing: string;
  /** Its files in the keys folder, by path. */
  keys: Record<string, string>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const recorded = (name: string): string => pathOf(`./recorded/${name}`);
export const stored = (release: string, name = ''): string => pathOf(`./stored/${release}/${name}`);

export const linesIn = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\r?\n/);
export const textOf = (lines: string[]): string => `${lines.join('\n')}\n`;

/** Oldest first. */
export const RELEASES = readdirSync(pathOf('./stored')).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
export const LAST_RELEASE = RELEASES.at(-1)!;

export function tenantOf(release: string): StoredTenant {
  return JSON.parse(readFileSync(stored(release, 'tenant.json'), 'utf8')) as StoredTenant;
}

export function drawingDigest(): string {
  return sha256(...['graph.jsonl', 'terms.txt'].map((name) => textOf(linesIn(recorded(name)))));
}

/** Today's lines of `terms.txt`: by default, for the words that it has. */
export function listTerms(words = linesIn(recorded('terms.txt')).map((line) => line.split(' ')[0]!)): string[] {
  return words.map((word) => [word, ...termsOf(word)].join(' '));
}
