import type { Span } from '../../../base/spans.ts';
import { all } from '../phrases.ts';

export const SECRET_KINDS = [
  'private-key',
  'key',
  'token',
  'card',
  'iban',
  'bank-account',
  'national-id',
  'password',
  'pin',
] as const;
export type SecretKind = (typeof SECRET_KINDS)[number];

export interface Found extends Span {
  kind: SecretKind;
}

/** Stands in for each character of a marker while rules run, so that they neither read nor cut it. */
export const MASK = '\u0001';

/** Each match of a global `pattern` that `accept` allows: its group `secret`, which must end it, or else all of it. */
export function matches(
  text: string,
  kind: SecretKind,
  pattern: RegExp,
  accept: (value: string, start: number) => boolean = () => true,
): Found[] {
  const found: Found[] = [];
  for (const match of all(text, pattern)) {
    const value = match.groups?.secret ?? match[0];
    const end = match.index + match[0].length;
    if (!value.startsWith(MASK) && accept(value, end - value.length))
      found.push({ kind, start: end - value.length, end });
  }
  return found;
}

export function before(text: string, index: number, length: number): string {
  return text.slice(Math.max(0, index - length), index);
}
