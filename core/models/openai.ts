import { OpenAIEmbeddings } from '@langchain/openai';
import { prefixesOf, withOwnPrefix } from './prefixes.ts';
import type { Embedder, ModelOptions } from './types.ts';
import { unit } from './vectors.ts';

/** Knowing these lets the service start while OpenAI is down. */
const DIMENSIONS = new Map([
  ['text-embedding-3-small', 1536],
  ['text-embedding-3-large', 3072],
  ['text-embedding-ada-002', 1536],
]);

/** OpenAI takes 8,192 tokens in a text and 300,000 in a request. A token is at least a byte. */
const MOST_BYTES = 8000;
const BATCH = 32;
/** While it loads a model, Ollama keeps a request waiting, and llama.cpp answers 503. The retries span over a minute. */
const LOADING_MS = 300_000;
const LOADING_RETRIES = 6;

export async function openOpenAiEmbedder(model: string, options: ModelOptions): Promise<Embedder> {
  const { env } = options;
  const prefixes = prefixesOf(model, options);
  const baseURL = env.MEMTRAIL_EMBEDDER_URL || env.OPENAI_BASE_URL;
  const apiKey = env.MEMTRAIL_EMBEDDER_KEY || (env.MEMTRAIL_EMBEDDER_URL ? undefined : env.OPENAI_API_KEY);
  if (!apiKey && !baseURL) throw new Error(`MEMTRAIL_EMBEDDER is openai:${model}, so OPENAI_API_KEY must be set.`);
  const client = (timeout: number, maxRetries: number): OpenAIEmbeddings =>
    new OpenAIEmbeddings({
      model,
      apiKey: apiKey || 'none',
      configuration: { baseURL },
      encodingFormat: 'float',
      batchSize: BATCH,
      maxConcurrency: 16,
      timeout,
      maxRetries,
    });
  // Two clients have two queues, so that a query never waits behind an import.
  const [queries, texts] = [client(5_000, 0), client(30_000, 1)];
  const fitted = (text: string): string => Buffer.from(text).toString('utf8', 0, MOST_BYTES).trim() || '.';
  const dimensions = DIMENSIONS.get(model) ?? (await client(LOADING_MS, LOADING_RETRIES).embedQuery('.')).length;

  function checked(vector: number[] | undefined): Float32Array {
    if (vector?.length !== dimensions) throw new Error(`${model} did not answer a vector of ${dimensions} numbers.`);
    return unit(vector);
  }

  return {
    id: withOwnPrefix(`openai:${model}`, options),
    dimensions,
    embedQuery: async (text) => checked(await queries.embedQuery(fitted(prefixes.query + text))),
    async embedTexts(inputs) {
      const vectors = await texts.embedDocuments(inputs.map((text) => fitted(prefixes.text + text)));
      return inputs.map((_, index) => checked(vectors[index]));
    },
    close: async () => {},
  };
}
