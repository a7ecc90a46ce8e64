import { createHash } from 'node:crypto';
import type { DocumentInput, MessageInput, RememberInput } from '../sdk/index.ts';

/** One thing read from a file. `owner` is whose it is, where the file holds several people's. */
export type Entry = { where: string; owner?: string; passport?: Carried } & (
  | { type: 'message'; conversation: string | null; input: MessageInput }
  | { type: 'fact'; input: RememberInput }
  | { type: 'document'; input: DocumentInput }
  | { type: 'skipped'; reason: string }
);

/** A record of a passport, which is sent as it is. The entry's `input` then only describes it. */
export interface Carried {
  header: Fields;
  record: Fields;
  /** Whether it only links other records, and so counts as none. */
  link: boolean;
}

export interface ReadOptions {
  /** A WHATWG encoding label. Defaults to UTF-8. */
  encoding?: string;
  /** How to read a date such as 03/04/2024. */
  dateOrder?: 'dmy' | 'mdy';
  /** The column or field that holds the text, where it has an unusual name. */
  textColumn?: string;
}

/** A record that cannot be used. It is reported, and reading goes on. */
export class BadRecord extends Error {}

export function skipped(where: string, reason: string): Entry {
  return { type: 'skipped', where, reason };
}

/** The entries of one record, or the reason that it has none. */
export function attempt(where: string, read: () => Iterable<Entry>): Entry[] {
  try {
    return [...read()];
  } catch (error) {
    if (error instanceof BadRecord) return [skipped(where, error.message)];
    throw error;
  }
}

/** Text without the differences that only the saving system makes, so that its digest is the same everywhere. */
export function clean(value: unknown): string {
  if (typeof value !== 'string') return '';
  const lines = value
    .toWellFormed()
    .replaceAll('\0', '')
    .replaceAll('\u00A0', ' ')
    .normalize('NFC')
    .split(/\r\n?|\n/);
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

/** A keyword without the case, spacing and punctuation that people vary. */
export function keyword(value: unknown): string {
  return clean(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A stored format: another digest would make every imported file look new. The server hides ids so marked. */
export function digest(...parts: unknown[]): string {
  return `digest:${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 24)}`;
}

const MAX_NAME = 256;

/** A title or a speaker's name, cut to what the API takes. */
export function label(value: unknown): string | undefined {
  const text = typeof value === 'number' ? String(value) : clean(value);
  return text.slice(0, MAX_NAME).toWellFormed() || undefined;
}

/** An id that the file gives, in a form that leaves room for a prefix and a suffix. */
export function ownId(value: unknown): string | undefined {
  const id = typeof value === 'number' ? String(value) : clean(value);
  return id.length > MAX_NAME - 32 ? digest(id) : id || undefined;
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

const SPOKEN_BLOCKS = new Set(['', 'text', 'inputtext', 'outputtext', 'audiotranscription']);

/** The words of a message whose content is a string, or a list of strings and typed blocks. */
export function wordsOf(content: unknown): string {
  if (!Array.isArray(content)) return clean(content);
  const parts = content.map((part: unknown) => {
    if (!isFields(part)) return clean(part);
    return SPOKEN_BLOCKS.has(keyword(part.type ?? part.content_type)) ? clean(part.text) : '';
  });
  return parts.filter(Boolean).join('\n\n');
}
