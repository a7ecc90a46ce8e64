import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DocumentInput, MessageInput, RememberInput } from '../sdk/index.ts';

/** One thing read from a file. `owner` is whose it is, where the file holds several people's. */
export type Entry = { where: string; owner?: string; passport?: Carried } & (
  | { type: 'message'; conversation: string | null; input: MessageInput }
  | { type: 'fact'; input: RememberInput }
  | { type: 'document'; input: DocumentInput }
  | { type: 'skipped'; reason: string }
  | { type: 'notice'; text: string }
);

export type Sendable = Extract<Entry, { input: unknown }>;

/** A record of a passport, which is sent as it is. The entry's `input` then only describes it. */
export interface Carried {
  header: Fields;
  record: Fields;
  /** Whether it only links other records, and so counts as none. */
  link: boolean;
}

/** A record that cannot be used. It is reported, and reading goes on. */
export class BadRecord extends Error {}

/** A file that would be misread. None of it is imported. */
export class BadFile extends Error {}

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
  return `digest:${bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 12))}`;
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

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** What is said in a conversation, unless it has no words. */
export function message(where: string, conversation: string | null, input: MessageInput): Entry {
  return input.text === '' ? skipped(where, 'it has no text') : { type: 'message', where, conversation, input };
}
