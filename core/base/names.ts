import { sha256 } from './ids.ts';
import { evenOut } from './words.ts';

/**
 * The form in which names are compared. It evens out how one name is written: letter case, Unicode form, spacing,
 * a leading article and a final possessive. It never judges likeness, so Ann and Anna, or C++ and C#, stay apart.
 *
 * Keys are stored, so a change here needs a migration.
 */
export function entityKey(name: string): string {
  const key = evenOut(name)
    .replace(/^(?:the|an?) (?=\p{L}|\p{N})/u, '')
    .replace(/(?<=\S)'s$|(?<=s)'$/, '');
  return indexable(key);
}

/** Neo4j refuses to index an entry of more than about 8,160 bytes, and an entry holds ids too. */
const MOST_INDEXED_BYTES = 8_000;

/** The text itself or, if an index could not hold it, its start and a digest of the whole. */
export function indexable(text: string): string {
  return Buffer.byteLength(text) <= MOST_INDEXED_BYTES ? text : `${text.slice(0, 200).toWellFormed()}_${sha256(text)}`;
}
