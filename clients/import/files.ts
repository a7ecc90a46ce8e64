/** Files, wherever they lie, and their bytes as text. */
import { getEncoding } from 'encoding-sniffer/sniffer';
import { BadFile } from './entry.ts';

/** A file on disk, in a browser or in a zip. Its name has "/" between folders. */
export interface InputFile {
  name: string;
  size: number;
  open(): AsyncIterable<Uint8Array>;
  /** The files in it, if it is a zip. Their sizes are what it declares, and reading one past that fails. */
  unzip(): Promise<InputFile[]>;
}

export function nameParts(name: string): { folder: string; base: string; stem: string; ending: string } {
  const start = name.lastIndexOf('/') + 1;
  const base = name.slice(start);
  const dot = base.lastIndexOf('.') > 0 ? base.lastIndexOf('.') : base.length;
  return { folder: name.slice(0, start), base, stem: base.slice(0, dot), ending: base.slice(dot).toLowerCase() };
}

/** What systems and editors keep among a person's files. */
export function isHidden(name: string): boolean {
  return name.split('/').some((part) => /^(\.|~\$|__MACOSX$|node_modules$)/.test(part));
}

const MAX_WHOLE = 200_000_000;

/** For the formats that cannot be read as a stream. */
export async function wholeFile(file: InputFile): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_WHOLE) throw new BadFile(`it is over ${MAX_WHOLE / 1e6} MB, the limit for one document`);
  const bytes = new Uint8Array(file.size);
  let length = 0;
  for await (const chunk of file.open()) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes;
}

const BYTE_ORDER_MARK = 3;

/** A file's text, with every line end a line feed. An encoding that it names in its first `declaredIn` bytes wins. */
export async function* decode(
  file: InputFile,
  defaultEncoding: string = 'utf-8',
  declaredIn: number = BYTE_ORDER_MARK,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const next = (chunk: Uint8Array, stream: boolean): string => {
    decoder ??= new TextDecoder(getEncoding(chunk, { defaultEncoding, maxBytes: declaredIn }), { fatal: true });
    try {
      const text = decoder.decode(chunk, { stream });
      // UTF-16 without its mark is valid UTF-8, with a zero beside each letter.
      if (/\0.\0.\0/.test(text.slice(0, 100))) throw new Error('It holds zero bytes.');
      return text;
    } catch (cause) {
      const fix = 'save it as UTF-8, or pass --encoding windows-1252, utf-16le or the like';
      throw new BadFile(`it is not ${decoder.encoding} text: ${fix}`, { cause });
    }
  };
  let afterReturn = false;
  for await (const chunk of file.open()) {
    const text = next(chunk, true);
    if (text === '') continue;
    yield (afterReturn && text.startsWith('\n') ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
  }
  next(new Uint8Array(), false);
}

/** The first `length` characters of a text, and the whole of it, unread. */
export async function peek(text: AsyncGenerator<string>, length: number): Promise<[string, AsyncGenerator<string>]> {
  let head = '';
  while (head.length < length) {
    const { done, value } = await text.next();
    if (done) break;
    head += value;
  }
  async function* whole(): AsyncGenerator<string> {
    try {
      yield head;
      yield* text;
    } finally {
      await text.return(undefined);
    }
  }
  return [head.slice(0, length), whole()];
}

/** Null stands for a line that is longer than `longest`. */
export async function* lines(text: AsyncIterable<string>, longest: number): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of text) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > longest ? null : line + piece;
    }
  }
  yield line;
}
