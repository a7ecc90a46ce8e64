/** Files on disk. The rest of the importer also runs in a browser. */
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { isHidden, type InputFile } from './files.ts';
import type { Given } from './listing.ts';

/** `close` lets go of every zip that was opened. */
export function disk(): { given(path: string): Promise<Given>; close(): void } {
  const zips: yauzl.ZipFile[] = [];

  function onDisk(path: string, name: string, size: number): InputFile {
    return { name, size, open: () => createReadStream(path), unzip: () => unzip(path) };
  }

  async function inFolder(path: string, prefix: string, files: InputFile[]): Promise<InputFile[]> {
    for (const entry of await readdir(path, { withFileTypes: true })) {
      const [inner, name] = [join(path, entry.name), prefix + entry.name];
      if (isHidden(entry.name)) continue;
      if (entry.isDirectory()) await inFolder(inner, `${name}/`, files);
      else if (entry.isFile()) files.push(onDisk(inner, name, (await stat(inner)).size));
    }
    return files;
  }

  async function unzip(path: string): Promise<InputFile[]> {
    const zip = await yauzl.openPromise(path, { autoClose: false });
    zips.push(zip);
    const files: InputFile[] = [];
    for await (const entry of zip.eachEntry()) {
      async function* open(): AsyncGenerator<Uint8Array> {
        if (entry.isEncrypted()) throw new Error('it has a password: unpack the zip, and import the folder');
        yield* await zip.openReadStreamPromise(entry);
      }
      if (entry.fileName.endsWith('/')) continue;
      files.push({ name: entry.fileName, size: entry.uncompressedSize, open, unzip: () => unzipInner(open()) });
    }
    return files;
  }

  /** A zip is read from its end, so one inside another needs a copy. That loses its name as soon as it is open. */
  async function unzipInner(bytes: AsyncIterable<Uint8Array>): Promise<InputFile[]> {
    const path = join(tmpdir(), `memtrail-${randomUUID()}.zip`);
    try {
      await pipeline(bytes, createWriteStream(path, { flags: 'wx', mode: 0o600 }));
      return await unzip(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  return {
    async given(path) {
      const [info, name] = [await stat(path), basename(path)];
      return info.isDirectory() ? { name, files: await inFolder(path, '', []) } : onDisk(path, name, info.size);
    },
    close: () => zips.forEach((zip) => zip.close()),
  };
}
