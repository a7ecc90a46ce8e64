/** Runs BERT-family encoders, and CLIP in `clip/`, on this machine: downloads, converts and keeps them in workers. */
import { availableParallelism } from 'node:os';
import { prefixesOf, withOwnPrefix } from '../prefixes.ts';
import type { Embedder, ModelOptions, Reranker } from '../types.ts';
import { install } from './install.ts';
import { openPool, type Pool } from './pool.ts';

const MOST_WORKERS = 4;

function poolSize({ env }: ModelOptions): number {
  const size = Number(env.MEMTRAIL_MODEL_WORKERS || Math.min(availableParallelism(), MOST_WORKERS));
  if (!Number.isInteger(size) || size < 1) throw new Error('MEMTRAIL_MODEL_WORKERS must be a whole number from 1.');
  return size;
}

export async function openLocalEmbedder(name: string, options: ModelOptions): Promise<Embedder> {
  const model = await install(name, 'embed', options);
  const prefixes = prefixesOf(model.id, options, model.prompts);
  const pool = openPool(model, poolSize(options));
  const embedQuery = async (text: string): Promise<Float32Array> =>
    (await pool.run([{ text: prefixes.query + text }], true))[0]!;
  try {
    return {
      id: withOwnPrefix(model.id, options),
      dimensions: (await embedQuery('')).length,
      embedQuery,
      embedTexts: (texts) =>
        pool.run(
          texts.map((text) => ({ text: prefixes.text + text })),
          false,
        ),
      close: pool.close,
    };
  } catch (error) {
    await pool.close();
    throw error;
  }
}

export function openLocalReranker(name: string, options: ModelOptions): Reranker {
  const size = poolSize(options);
  let opening: Promise<Pool> | null = null;
  let pool: Pool | null = null;
  let closed = false;

  async function open(): Promise<Pool> {
    try {
      const model = await install(name, 'rerank', options);
      if (closed) throw new Error(`${name} is closed.`);
      return (pool = openPool(model, size));
    } catch (error) {
      opening = null;
      throw error;
    }
  }

  return {
    id: name,
    async score(query, texts) {
      if (texts.length === 0) return [];
      const pairs = texts.map((pair) => ({ text: query, pair }));
      return (await (await (opening ??= open())).run(pairs, true)).map((output) => output[0]!);
    },
    async close() {
      closed = true;
      await pool?.close();
    },
  };
}
