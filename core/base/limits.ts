import { Refusal } from './errors.ts';

/** The most that one request may bring. `docs/api.md` lists them. Lengths are in UTF-16 code units. */
export const LIMITS = {
  messages: 1_000,
  documents: 200,
  messageLength: 100_000,
  documentLength: 2_000_000,
  statementLength: 10_000,
  triples: 5_000,
  images: 20,
  imageBytes: 20 * 1024 * 1024,
  imagePixels: 70_000_000,
  captionLength: 2_000,
  imagesRead: 50,
  nameLength: 256,
  titleLength: 1_000,
  noteLength: 10_000,
  metadataLength: 16_384,
  metadataDepth: 16,
  queryLength: 100_000,
  spaces: 100,
  ids: 1_000,
  undone: 100_000,
  findings: 10_000,
  page: 1_000,
  recallItems: 200,
} as const;

export function atMost(what: string, size: number, limit: number): void {
  if (size > limit) throw new Refusal('LIMIT_EXCEEDED', `${what} is ${size}, and the limit is ${limit}.`);
}
