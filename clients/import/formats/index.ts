/** The kinds of file that can be imported. Each reader turns one into messages, facts and documents. */
import { decode, nameParts } from '../files.ts';
import { readJson, readJsonLines } from '../json.ts';
import type { Reader } from '../reading.ts';
import { readCsv } from './csv.ts';
import { fromRecords } from './records.ts';
import { readText } from './text.ts';
import { readChatOr } from './whatsapp.ts';

/** A reader whose libraries are loaded only for a file that needs them. */
function later(load: () => Promise<{ read: Reader }>): Reader {
  return async function* (reading) {
    yield* (await load()).read(reading);
  };
}

export const READERS = {
  json: (reading) => fromRecords(readJson(decode(reading.file, reading.options.encoding)), reading),
  jsonl: (reading) => fromRecords(readJsonLines(decode(reading.file, reading.options.encoding)), reading),
  csv: readCsv,
  text: (reading) => readChatOr(readText, reading),
  markdown: (reading) => readText(decode(reading.file, reading.options.encoding), reading),
  html: later(() => import('./html.ts')),
  docx: later(() => import('./docx.ts')),
  pdf: later(() => import('./pdf.ts')),
} satisfies Record<string, Reader>;

export type Format = keyof typeof READERS;

export const FORMATS = Object.keys(READERS) as Format[];

const BY_ENDING: Record<string, Format> = {
  '.json': 'json',
  '.jsonld': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'csv',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.txt': 'text',
  '.text': 'text',
  '.html': 'html',
  '.htm': 'html',
  '.docx': 'docx',
  '.pdf': 'pdf',
};

export const ENDINGS = ['.zip', ...Object.keys(BY_ENDING)];

export function formatOf(name: string): Format | undefined {
  return BY_ENDING[nameParts(name).ending];
}

export function isDocument(format: Format | undefined): boolean {
  return format === 'html' || format === 'docx' || format === 'pdf';
}
