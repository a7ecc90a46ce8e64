/** A space's passport out, and a passport or a document in. */
import { request } from '../data/index.ts';
import {
  type Action,
  ImportPassportDocument,
  IngestDocument,
  PassportDocument,
  type PassportFormat,
  type PassportQuery,
} from '../generated/operations.ts';

const MOST_RECORDS = 200;
const MOST_CHARACTERS = 200_000;
const MOST_BYTES = 200 * 1024 * 1024;

export const DOCUMENT_ENDINGS = ['.md', '.markdown', '.txt'];

export async function fetchPassport(space: string, format: PassportFormat): Promise<Blob> {
  const parts: string[] = [];
  let after: string | null = null;
  do {
    const { passport }: PassportQuery = await request(PassportDocument, { space, format, after });
    parts.push(passport.text);
    after = passport.next;
  } while (after !== null);
  return new Blob(parts);
}

/** Yields what policy decided, request by request. Sending a file again adds nothing. */
export async function* importFile(space: string, file: File, trusted: boolean): AsyncGenerator<{ action: Action }[]> {
  if (file.size > MOST_BYTES) throw new Error('It is over 200 MB. Use `memtrail import` for it.');
  const text = decode(await file.arrayBuffer());
  if (text.trim() === '') throw new Error('It is empty.');
  const ending = DOCUMENT_ENDINGS.find((known) => file.name.toLowerCase().endsWith(known));
  if (ending) {
    const document = {
      text: text.replaceAll(/\r\n?/g, '\n'),
      title: file.name.slice(0, -ending.length),
      externalId: file.name,
      trusted,
    };
    yield (await request(IngestDocument, { input: { space, documents: [document] } })).capture.decisions;
    return;
  }
  const [header, ...all] = graphOf(text);
  for (const records of batches(all)) {
    yield (await request(ImportPassportDocument, { input: { space, header, records } })).capture.decisions;
  }
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('It is not UTF-8 text. Save it as that, or use `memtrail import --encoding`.', { cause });
  }
}

function graphOf(text: string): unknown[] {
  const refusal = 'It is not a whole JSON-LD passport. For other formats, use `memtrail import`.';
  let graph: unknown;
  try {
    graph = JSON.parse(text)['@graph'];
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
  if (!Array.isArray(graph) || graph.length === 0) throw new Error(refusal);
  return graph;
}

function* batches(records: unknown[]): Generator<unknown[]> {
  let batch: unknown[] = [];
  let size = 0;
  for (const record of records) {
    batch.push(record);
    size += JSON.stringify(record).length;
    if (batch.length < MOST_RECORDS && size < MOST_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
