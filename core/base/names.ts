import { evenOut } from './words.ts';

/**
 * The form in which names are compared. It evens out how one name is written: letter case, Unicode form, spacing,
 * a leading article and a final possessive. It never judges likeness, so Ann and Anna, or C++ and C#, stay apart.
 *
 * Keys are stored, so a change here needs a migration.
 */
export function entityKey(name: string): string {
  return evenOut(name)
    .replace(/^(?:the|an?) (?=\p{L}|\p{N})/u, '')
    .replace(/(?<=\S)'s$|(?<=s)'$/, '');
}
