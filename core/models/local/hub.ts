/** Fetches a model's files from Hugging Face or a mirror: through the machine's proxy, of one revision, and checked. */
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'undici';
import type { ModelOptions } from '../types.ts';
import { writeAtomically } from './download.ts';

/** The default models as they were tested: the commit, and the SHA-256 of `model.safetensors`. */
const PINNED: Record<string, { revision: string; weights: string } | undefined> = {
  'intfloat/e5-small-v2': {
    revision: 'ffb93f3bd4047442299a41ebb6fa998a38507c52',
    weights: '45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1',
  },
  'cross-encoder/ms-marco-MiniLM-L6-v2': {
    revision: '233902d25c440f23af6f7d6e94d2946bac0bee0a',
    weights: '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae',
  },
};

class NotTheFile extends Error {}

/**
 * Gives the function that downloads a file into `folder` unless it is there already, and answers false where the hub
 * has no such file or will not give it. With no revision given, all files are of the commit that the first was.
 */
export function fetcher(
  model: { name: string; revision?: string; folder: string },
  { env, progress }: ModelOptions,
  signal?: AbortSignal,
): (file: string) => Promise<boolean> {
  const { name, folder } = model;
  const hub = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const pinned = model.revision ? undefined : PINNED[name];
  let revision = model.revision ?? pinned?.revision ?? 'main';

  async function download(file: string, path: string): Promise<boolean> {
    const { EnvHttpProxyAgent, fetch } = await import('undici');
    const dispatcher = new EnvHttpProxyAgent({
      httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
      httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
      noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
    });
    const url = new URL(`${hub}/${name}/resolve/${encodeURIComponent(revision)}/${file}`);
    const get = (address: URL, redirect: 'manual' | 'follow'): Promise<Response> => {
      const token = address.origin === url.origin && env.HF_TOKEN;
      return fetch(address, {
        headers: token ? { authorization: `Bearer ${token}` } : {},
        redirect,
        dispatcher,
        signal,
      });
    };
    try {
      // Only the hub's own answer has the checksum. The store that it redirects to has other tags.
      const first = await get(url, 'manual');
      const location = first.headers.get('location');
      const response = location ? await get(new URL(location, url), 'follow') : first;
      if ([401, 403, 404].includes(response.status)) return false;
      if (!response.ok) throw new Error(`${url.href} answered ${response.status}`);
      const commit = first.headers.get('x-repo-commit');
      revision = commit ?? revision;
      const tag = first.headers.get('x-linked-etag') ?? (commit && !location ? first.headers.get('etag') : null);
      const checksum = (file === 'model.safetensors' && pinned?.weights) || /[0-9a-f]{40,64}/.exec(tag ?? '')?.[0];
      await writeAtomically(path, async (draft) => {
        await pipeline(
          counted(response, (percent, megabytes) =>
            progress?.(`Downloading ${name} (${file}, ${megabytes} MB): ${percent}%`),
          ),
          createWriteStream(draft),
        );
        if (await isPage(draft))
          throw new NotTheFile(`A web page came in place of ${file}; the network may want a sign-in.`);
        if (checksum && !(await hasChecksum(draft, checksum))) throw new NotTheFile(`${file} fails its checksum.`);
      });
      return true;
    } finally {
      await dispatcher.destroy();
    }
  }

  return async (file) => {
    const path = join(folder, file);
    if (existsSync(path) && !(await isPage(path))) return true;
    return download(file, path).catch((cause: unknown) => {
      const why = cause instanceof NotTheFile ? `${cause.message} ` : '';
      throw new Error(
        `Could not download ${name} from ${hub}. ${why}Check the connection, or name a folder that holds it.`,
        { cause },
      );
    });
  };
}

/** Reports each tenth of a file of a megabyte or more. */
async function* counted(
  { body, headers }: Response,
  report: (percent: number, megabytes: number) => void,
): AsyncGenerator<Uint8Array> {
  const total = headers.has('content-encoding') ? 0 : Number(headers.get('content-length'));
  let [received, shown] = [0, -1];
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    received += chunk.length;
    const percent = Math.floor((received / total) * 10) * 10;
    if (total >= 1e6 && percent > shown) report((shown = percent), Math.round(total / 1e6));
    yield chunk;
  }
}

async function isPage(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(256)).finally(() => file.close());
  return /^\s*<[!?a-z][ -~]{3}/i.test(buffer.toString());
}

/** The hub names a large file by its SHA-256, and a small one as Git does. */
async function hasChecksum(path: string, checksum: string): Promise<boolean> {
  const hash =
    checksum.length === 64 ? createHash('sha256') : createHash('sha1').update(`blob ${(await stat(path)).size}\0`);
  await pipeline(createReadStream(path), hash);
  return (hash.read() as Buffer).toString('hex') === checksum;
}
