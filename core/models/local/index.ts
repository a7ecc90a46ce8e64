/** Runs BERT-family encoders, and CLIP in `clip/`, on this machine: downloads, converts and keeps them in workers. */
import { availableParallelism } from 'node:os';
import type { Embedder, ModelOptions, Reranker } from '../types.ts';
import { install, type InstalledModel } from './install.ts';
import { openPool, type Pool } from './pool.ts';

const MOST_WORKERS = 4;

function poolSize({ env }: ModelOptions): number {
  const size = Number(env.MEMTRAIL_MODEL_WORKERS || Math.min(availableParallelism(), MOST_WORKERS));
  if (!Number.isInteger(size) || size < 1) throw new Error('MEMTRAIL_MODEL_WORKERS must be a whole number from 1.');
  return size;
}

/** What a model was trained to see before a query and before a text: as set, as it declares, or as its family does. */
function prefixesOf({ id, prompts }: InstalledModel, { env }: ModelOptions): { query: string; text: string } {
  const family = /\be5\b/i.test(id)
    ? { query: 'query: ', text: 'passage: ' }
    : /\bbge-\w+-en\b/i.test(id)
      ? { query: 'Represent this sentence for searching relevant passages: ', text: '' }
      : { query: '', text: '' };
  return {
    query: env.MEMTRAIL_EMBEDDER_QUERY_PREFIX ?? (prompts.query || family.query),
    text: env.MEMTRAIL_EMBEDDER_TEXT_PREFIX ?? (prompts.passage || prompts.document || family.text),
  };
}

export async function openLocalEmbedder(name: string, options: ModelOptions): Promise<Embedder> {
  const model = await install(name, 'embed', options);
  const prefixes = prefixesOf(model, options);
  const pool = openPool(model, poolSize(options));
  const embedQuery = async (text: string): Promise<Float32Array> =>
    (await pool.run([{ text: prefixes.query + text }], true))[0]!;
  try {
    const custom = options.env.MEMTRAIL_EMBEDDER_TEXT_PREFIX;
    return {
      id: custom === undefined ? model.id : `${model.id} ${JSON.stringify(custom)}`,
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
