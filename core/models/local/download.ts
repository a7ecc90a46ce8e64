import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface Download {
  url: string;
  path: string;
  token: string | undefined;
  signal?: AbortSignal;
  onBytes(received: number, total: number | null): void;
}

/** Makes `path` appear whole or not at all, so that a crash or a second process never meets half a file. */
export async function writeAtomically(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await write(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Fetches a file unless it is there already. Answers false where the hub has no such file, or will not give it. */
export async function download({ url, path, token, signal, onBytes }: Download): Promise<boolean> {
  if (existsSync(path)) return true;
  const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {}, signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    if ([401, 403, 404].includes(response.status)) return false;
    throw new Error(`${url} answered ${response.status}`);
  }
  const { body, headers } = response;
  const total = headers.has('content-encoding') ? null : Number(headers.get('content-length')) || null;
  async function* counted(): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of body) {
      received += chunk.length;
      onBytes(received, total);
      yield chunk;
    }
  }
  await writeAtomically(path, (draft) => pipeline(counted, createWriteStream(draft)));
  return true;
}

export function digestOf(...parts: (string | Uint8Array)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 12);
}
