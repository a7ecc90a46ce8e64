/** Turns text into unit vectors. Rejects while the model is unavailable. */
export interface Embedder {
  /** Names the model. Vectors of different ids cannot be compared. */
  readonly id: string;
  readonly dimensions: number;
  embedQuery(text: string): Promise<Float32Array>;
  embedTexts(texts: readonly string[]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** Scores how well each text answers a query, as a logit. */
export interface Reranker {
  readonly id: string;
  score(query: string, texts: readonly string[]): Promise<number[]>;
  close(): Promise<void>;
}

export interface ModelOptions {
  env: Readonly<Record<string, string | undefined>>;
  /** Where downloads are kept. Defaults to MEMTRAIL_CACHE, or else ~/.cache/memtrail. */
  cacheDir?: string;
  /** Is given a line to show for each step of a download. */
  progress?: (message: string) => void;
}
