/** The real local models, opened once for all the services of a test worker. */
import { type Embedder, openEmbedder, openReranker, type Reranker } from '../core/models/index.ts';

let opening: Promise<{ embedder: Embedder; reranker: Reranker }> | undefined;

/** Each caller gets objects of its own, to spy on. Idle models keep no process alive, so nothing closes them. */
export async function sharedModels(cacheDir: string): Promise<{ embedder: Embedder; reranker: Reranker }> {
  const options = { env: {}, cacheDir };
  opening ??= openEmbedder(options).then((real) => ({ embedder: remembering(real), reranker: openReranker(options) }));
  const { embedder, reranker } = await opening;
  return { embedder: { ...embedder }, reranker: { ...reranker } };
}

/** A text's vector depends on nothing else, and every service embeds the same few hundred examples for screening. */
function remembering(real: Embedder): Embedder {
  const vectors = new Map<string, Float32Array>();
  return {
    ...real,
    async embedTexts(texts) {
      const unknown = [...new Set(texts)].filter((text) => !vectors.has(text));
      (await real.embedTexts(unknown)).forEach((vector, index) => vectors.set(unknown[index]!, vector));
      return texts.map((text) => vectors.get(text)!.slice());
    },
  };
}
