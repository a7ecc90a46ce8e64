import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join, relative } from 'node:path';
import yauzl from 'yauzl';

/** A file on disk or in a zip. */
export interface InputFile {
  name: string;
  size: number;
  open(): Promise<AsyncIterable<Uint8Array>>;
}

export interface Listing {
  files: InputFile[];
  close(): void;
}

/** The file at a path, or those in the folder or zip there, less what systems hide among them. */
export async function listFiles(path: string): Promise<Listing> {
  const info = await stat(path);
  if (info.isDirectory()) return { files: await listFolder(path), close: () => {} };
  if (extname(path).toLowerCase() === '.zip') return listZip(path);
  return { files: [onDisk(path, basename(path), info.size)], close: () => {} };
}

function onDisk(path: string, name: string, size: number): InputFile {
  return { name, size, open: async () => createReadStream(path) };
}

function isHidden(name: string): boolean {
  return name.split(/[\\/]/).some((part) => part.startsWith('.') || part === '__MACOSX' || part === 'node_modules');
}

async function listFolder(root: string, folder: string = root, files: InputFile[] = []): Promise<InputFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (isHidden(entry.name)) continue;
    if (entry.isDirectory()) await listFolder(root, path, files);
    else if (entry.isFile()) files.push(onDisk(path, relative(root, path), (await stat(path)).size));
  }
  return files;
}

async function listZip(path: string): Promise<Listing> {
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch((cause: Error) => {
    throw new Error(`it is not a whole zip file (${cause.message})`, { cause });
  });
  try {
    const files: InputFile[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith('/') || isHidden(entry.fileName)) continue;
      files.push({ name: entry.fileName, size: entry.uncompressedSize, open: () => zip.openReadStreamPromise(entry) });
    }
    return { files, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** Bytes as text, with every line end a line feed. */
export async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string = 'utf-8'): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const next = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (cause) {
      throw new Error(
        `it is not ${encoding} text: save it as UTF-8, or pass --encoding windows-1252, utf-16le or the like`,
        { cause },
      );
    }
  };
  let afterReturn = false;
  for await (const chunk of bytes) {
    const text = next(chunk);
    if (text === '') continue;
    yield (afterReturn && text.startsWith('\n') ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
  }
  next();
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
    yield head;
    yield* text;
  }
  return [head.slice(0, length), whole()];
}
