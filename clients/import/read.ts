/** The entries of the files in a folder or zip, after a first reading that refuses those that would be misread. */
import { breakBefore, dateInName } from './documents.ts';
import { BadFile, skipped, type Entry } from './entry.ts';
import type { InputFile } from './files.ts';
import { ENDINGS, formatOf, isDocument, READERS, type Format } from './formats/index.ts';
import { list, type Given, type Listed } from './listing.ts';
import type { Folder, ReadOptions } from './reading.ts';
import { Survey } from './survey.ts';

const MAX_MESSAGE = 100_000;
const MAX_FACT = 10_000;

export interface FileOptions extends ReadOptions {
  /** Defaults to what each file's extension and first lines say. */
  format?: Format;
  /** Told how far each of the two readings has come. */
  onBytes?(read: number, total: number, step: 'checked' | 'read'): void;
}

export interface Checked extends Listed {
  format?: Format;
  survey: Survey;
  folder: Folder;
}

/** The first reading. `see` is told of what the second is likely to give. */
export async function check(given: Given[], options: FileOptions, see: (entry: Entry) => void): Promise<Checked[]> {
  const folders: Checked[][] = [];
  for (const each of given) folders.push(plan(each, await list(each), options));
  const files = folders.flat();
  const count = counter(files, options, 'checked');
  for (const each of files) {
    try {
      // A document that is read whole fails before it gives anything, so only its name needs checking.
      if (isDocument(each.format)) dateInName({ ...each, options });
      else for await (const entry of entriesOf(each, options, count)) see(entry);
    } catch (error) {
      // The second reading meets any other fault again, and keeps what came before it.
      if (error instanceof BadFile) each.broken = error.message;
    }
  }
  for (const each of files) each.broken ??= each.survey.verdict();
  return files;
}

function plan(given: Given, listed: Listed[], options: FileOptions): Checked[] {
  const folder = { files: new Map(listed.map(({ file }) => [file.name, file])), evidence: {}, firstDates: new Map() };
  const planned = listed.map((each): Checked => {
    const format = each.unwanted || each.broken ? undefined : (options.format ?? formatOf(each.file.name));
    return { ...each, format, folder, survey: new Survey(options.dateOrder) };
  });
  if (planned.some(({ format, broken }) => format ?? broken)) return planned;
  const broken = `only ${ENDINGS.join(', ')} files are read; --format names the format of another`;
  return [{ file: { name: given.name } as InputFile, broken, folder, survey: new Survey() }];
}

/** The second reading. A file that cannot be read to its end is told to `onUnreadable`, and the others are still read. */
export async function* read(
  files: Checked[],
  options: FileOptions,
  onUnreadable: (file: string, reason: string) => void,
): AsyncGenerator<Entry> {
  const count = counter(files, options, 'read');
  for (const each of files) {
    const { name } = each.file;
    if (each.broken) onUnreadable(name, each.broken);
    else if (!each.format) yield skipped(name, each.unwanted ?? 'it is not a format that is read');
    else {
      try {
        let empty = true;
        for await (const entry of entriesOf(each, options, count)) {
          empty = false;
          yield* inParts({ ...entry, where: entry.where ? `${name}, ${entry.where}` : name });
        }
        if (empty) yield skipped(name, 'it is empty');
      } catch (error) {
        onUnreadable(name, (error as Error).message);
      }
    }
  }
}

function counter(files: Checked[], { onBytes }: FileOptions, step: 'checked' | 'read'): (bytes: number) => void {
  const total = files.reduce((sum, { file, format, broken }) => sum + (format && !broken ? file.size : 0), 0);
  let done = 0;
  return (bytes) => onBytes?.((done += bytes), total, step);
}

async function* entriesOf(each: Checked, options: ReadOptions, count: (bytes: number) => void): AsyncGenerator<Entry> {
  const { file, format, survey, folder } = each;
  async function* open(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file.open()) {
      count(chunk.length);
      yield chunk;
    }
  }
  if (format) yield* READERS[format]({ file: { ...file, open }, options, survey, folder });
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
