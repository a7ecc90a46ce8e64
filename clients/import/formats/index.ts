/** The formats that can be imported: each turns a file's records into messages, facts and documents. */
import { extname } from 'node:path';
import { attempt, isFields, skipped, type Entry, type Fields, type ReadOptions } from '../entry.ts';
import { readJson, readJsonLines, type JsonRecord } from '../json.ts';
import { fromChatGpt } from './chatgpt.ts';
import { fromClaude } from './claude.ts';
import { readCsv } from './csv.ts';
import { fromKnowledgeGraph, isKnowledgeGraph } from './knowledge-graph.ts';
import { fromMem0 } from './mem0.ts';
import { fromPassport, isPassportHeader } from './passport.ts';
import { rowReader, type RowReader } from './rows.ts';
import { readText } from './text.ts';

export type Reader = (text: AsyncGenerator<string>, name: string, options: ReadOptions) => AsyncIterable<Entry>;

const READERS = {
  json: (text, _, options) => fromRecords(readJson(text), options),
  jsonl: (text, _, options) => fromRecords(readJsonLines(text), options),
  csv: (text, _, options) => readCsv(text, options),
  text: readText,
} satisfies Record<string, Reader>;

export type Format = keyof typeof READERS;

const EXTENSIONS: Record<string, Format> = {
  '.json': 'json',
  '.jsonld': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'csv',
  '.md': 'text',
  '.markdown': 'text',
  '.txt': 'text',
  '.text': 'text',
};

export function readerFor(name: string, format?: Format): Reader | undefined {
  const chosen = format ?? EXTENSIONS[extname(name).toLowerCase()];
  return chosen && READERS[chosen];
}

/** Each record is told by its own shape, so a file needs no name and may mix them. */
async function* fromRecords(records: AsyncIterable<JsonRecord>, options: ReadOptions): AsyncGenerator<Entry> {
  const rows = rowReader(options);
  let conversations = 0;
  let passport: { header: Fields; list: number } | undefined;
  for await (const record of records) {
    const { where } = record;
    if ('problem' in record) yield skipped(where, record.problem);
    else if (isPassportHeader(record.value)) passport = { header: record.value, list: record.list };
    else if (passport?.list === record.list) yield fromPassport(passport.header, record.value, where);
    else yield* fromRecord(record.value, where, `list ${record.list}`);
  }

  function fromRecord(value: unknown, where: string, list: string): Entry[] {
    const messages = isFields(value) && !('mapping' in value) ? value.messages : value;
    if (!Array.isArray(messages)) return attempt(where, () => fromValue(value, where, list, rows));
    if (isFields(value) && value.is_do_not_remember) return [skipped(where, 'it is marked not to be remembered')];
    const own = `conversation ${++conversations}`;
    return messages.flatMap((message: unknown, index) => {
      const place = `${where}, message ${index + 1}`;
      return attempt(place, () => fromValue(message, place, own, rows));
    });
  }
}

function fromValue(value: unknown, where: string, list: string, rows: RowReader): Iterable<Entry> {
  if (typeof value === 'string') return [rows({ text: value }, where, list)];
  if (!isFields(value)) return [skipped(where, 'it is not an object')];
  if ('mapping' in value) return fromChatGpt(value, where);
  if ('chat_messages' in value) return fromClaude(value, where);
  if ('memory' in value && 'id' in value) return [fromMem0(value, where)];
  if (isKnowledgeGraph(value)) return fromKnowledgeGraph(value, where);
  return [rows(value, where, list)];
}
