import { basename } from 'node:path';
import { skipped, type Entry, type ReadOptions } from './entry.ts';
import { decode, listFiles, type InputFile } from './files.ts';
import { readerFor, type Format } from './formats/index.ts';
import { breakBefore } from './formats/text.ts';

const MAX_MESSAGE = 100_000;
const MAX_FACT = 10_000;

export interface PathOptions extends ReadOptions {
  /** Defaults to what each file's extension says. */
  format?: Format;
  onBytes?(read: number, total: number): void;
  /** Told of a file that could not be read to its end. The other files are still read. */
  onUnreadable(file: string, reason: string): void;
}

/** Everything in a file, folder or zip, as it is read. */
export async function* readPath(path: string, options: PathOptions): AsyncGenerator<Entry> {
  const listing = await listFiles(path).catch(
    (error: Error) => void options.onUnreadable(basename(path), error.message),
  );
  if (!listing) return;
  const { files, close } = listing;
  try {
    // A ChatGPT or Claude export has the account's details and settings beside its conversations.
    const chats = files.filter((file) => /^conversations(-\d+)?\.json$/i.test(basename(file.name)));
    const wanted = new Set(chats.length > 0 ? chats : files.filter((file) => readerFor(file.name, options.format)));
    if (wanted.size === 0) {
      const known =
        '.zip, .json, .jsonl, .jsonld, .csv, .tsv, .md and .txt files are read; --format names the format of another';
      return options.onUnreadable(basename(path), `only ${known}`);
    }
    const total = [...wanted].reduce((sum, file) => sum + file.size, 0);
    let read = 0;
    const unwanted =
      chats.length > 0 ? "it is not among the export's conversations" : 'it is not a format that is read';
    for (const file of files) {
      if (wanted.has(file)) yield* readFile(file, options, (bytes) => options.onBytes?.((read += bytes), total));
      else yield skipped(file.name, unwanted);
    }
  } finally {
    close();
  }
}

async function* readFile(file: InputFile, options: PathOptions, count: (bytes: number) => void): AsyncGenerator<Entry> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of await file.open()) {
      count(chunk.length);
      yield chunk;
    }
  }
  let empty = true;
  try {
    const read = readerFor(file.name, options.format);
    for await (const entry of read?.(decode(bytes(), options.encoding), file.name, options) ?? []) {
      empty = false;
      yield* inParts({ ...entry, where: entry.where ? `${file.name}, ${entry.where}` : file.name });
    }
    if (empty) yield skipped(file.name, 'it is empty');
  } catch (error) {
    options.onUnreadable(file.name, (error as Error).message);
  }
}

/** A message longer than the API takes goes in as several, and a fact that is too long as a message. */
function* inParts(entry: Entry): Generator<Entry> {
  if (entry.passport) return yield entry;
  if (entry.type === 'fact' && entry.input.text.length > MAX_FACT) {
    return yield* inParts({ ...entry, type: 'message', conversation: null });
  }
  if (entry.type !== 'message' || entry.input.text.length <= MAX_MESSAGE) return yield entry;
  let rest = entry.input.text;
  for (let part = 1; rest !== ''; part++) {
    const end = rest.length > MAX_MESSAGE ? breakBefore(rest, MAX_MESSAGE) : rest.length;
    yield {
      ...entry,
      input: { ...entry.input, text: rest.slice(0, end), externalId: `${entry.input.externalId}#${part}` },
    };
    rest = rest.slice(end).trimStart();
  }
}
