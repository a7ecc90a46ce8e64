/** The command's own importer, on files that were chosen in the browser. It is loaded when it is first used. */
import type { Entry as ZipEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { InputFile } from '../../clients/import/files.ts';
import { importFiles, type ImportOptions } from '../../clients/import/run.ts';
import { emptyTotals, whoAndWhen, type ImportTotals } from '../../clients/import/totals.ts';
import { createClient } from '../../clients/sdk/index.ts';
import { currentKey } from '../data/index.ts';

export interface Progress extends ImportTotals {
  /** Who speaks, in which roles and when. */
  lines: string[];
  /** How many records were skipped for each reason. */
  skipped: Map<string, number>;
  /** How far the reading has come. */
  step: string;
}

const MOST_REASONS = 20;
const INTERVAL_MS = 250;

/** Without a space, the files are only read. */
export async function importChosen(
  files: File[],
  { space, trusted, ...options }: ImportOptions & { space: string | null; trusted: boolean },
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const [totals, skipped] = [emptyTotals(), new Map<string, number>()];
  const tell = (step: string): void =>
    onProgress(structuredClone({ ...totals, lines: whoAndWhen(totals), skipped, step }));
  const client = createClient({ url: location.origin, key: currentKey() ?? '' });
  const names = new Set(files.map(({ name }) => name));
  let told = 0;
  const hooks: ImportOptions = {
    target: space === null ? undefined : { client, space },
    onBytes(read, total, step) {
      if (Date.now() - told < INTERVAL_MS) return;
      told = Date.now();
      tell(`${Math.floor((100 * read) / (total || read))}% ${step}`);
    },
    onSkip({ reason }) {
      const counted = skipped.has(reason) || skipped.size < MOST_REASONS ? reason : 'other reasons';
      skipped.set(counted, (skipped.get(counted) ?? 0) + 1);
    },
    onRecord(record) {
      if (record.type !== 'document') return;
      record.input.trusted = trusted;
      // A file that is one document replaces an earlier one of its name.
      if (names.has(record.where)) record.input.externalId = record.where;
    },
  };
  try {
    const given = files.map((file) =>
      inputFile(
        file.name,
        file.size,
        () => file.stream(),
        async () => file,
      ),
    );
    await importFiles(given, { ...options, ...hooks }, totals);
  } finally {
    tell('');
  }
}

function inputFile(
  name: string,
  size: number,
  stream: () => ReadableStream<Uint8Array>,
  blob: () => Promise<Blob>,
): InputFile {
  return {
    name,
    size,
    // Safari cannot iterate a stream.
    async *open() {
      const reader = stream().getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    },
    async unzip() {
      const { BlobReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
      const entries = await new ZipReader(new BlobReader(await blob()), { useWebWorkers: false }).getEntries();
      return entries.flatMap(inZip);
    },
  };
}

function inZip(entry: ZipEntry): InputFile[] {
  if (entry.directory) return [];
  const stream = (): ReadableStream<Uint8Array> => {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      start: (controller) =>
        queueMicrotask(() => void entry.getData(writable).catch((error) => controller.error(error))),
    });
    return readable;
  };
  return [inputFile(entry.filename, entry.uncompressedSize, stream, () => new Response(stream()).blob())];
}
