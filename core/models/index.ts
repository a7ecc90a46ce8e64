/** The models that advise: the embedder, the reranker and CLIP here, and others in `language/` and `vision/`. */
import { needClient } from './language/settings.ts';
import { openLocalEmbedder, openLocalReranker } from './local/index.ts';
import type { Embedder, ModelOptions, Reranker } from './types.ts';

export { openClipChecker } from './local/clip/index.ts';
export type { Embedder, ModelOptions, Reranker } from './types.ts';

export const DEFAULT_EMBEDDER = 'intfloat/e5-small-v2';
export const DEFAULT_RERANKER = 'cross-encoder/ms-marco-MiniLM-L6-v2';

/** Opens the model that MEMTRAIL_EMBEDDER names, downloading it on first use. */
export async function openEmbedder(options: ModelOptions): Promise<Embedder> {
  const name = options.env.MEMTRAIL_EMBEDDER || DEFAULT_EMBEDDER;
  if (!name.startsWith('openai:')) return openLocalEmbedder(name, options);
  needClient('openai');
  const { openOpenAiEmbedder } = await import('./openai.ts');
  return openOpenAiEmbedder(name.slice('openai:'.length), options);
}

/** The model that MEMTRAIL_RERANKER names. Nothing is downloaded or loaded until it first scores. */
export function openReranker(options: ModelOptions): Reranker {
  return openLocalReranker(options.env.MEMTRAIL_RERANKER || DEFAULT_RERANKER, options);
}
