import type { ModelOptions } from './types.ts';

export interface Prefixes {
  query: string;
  text: string;
}

const SEARCHING = { query: 'Represent this sentence for searching relevant passages: ', text: '' };

/** What each family was trained with, for where its files are not at hand or do not say. */
const FAMILIES: [name: RegExp, Prefixes][] = [
  [/\be5\b/i, { query: 'query: ', text: 'passage: ' }],
  [/\bnomic-embed-text\b/i, { query: 'search_query: ', text: 'search_document: ' }],
  [/\bembeddinggemma\b/i, { query: 'task: search result | query: ', text: 'title: none | text: ' }],
  [/\barctic-embed(?:2|-\w+-v2)/i, { query: 'query: ', text: '' }],
  [/\bbge-\w+-en\b|\bbge-large(?::|$)|\bmxbai-embed-large\b|\barctic-embed\b/i, SEARCHING],
];

/** What a model is to see before a query and before a text: as set, as it declares, or as its family does. */
export function prefixesOf(name: string, { env }: ModelOptions, declared: Record<string, string> = {}): Prefixes {
  const [, family] = FAMILIES.find(([pattern]) => pattern.test(name)) ?? [];
  return {
    query: env.MEMTRAIL_EMBEDDER_QUERY_PREFIX ?? (declared.query || family?.query || ''),
    text: env.MEMTRAIL_EMBEDDER_TEXT_PREFIX ?? (declared.passage || declared.document || family?.text || ''),
  };
}

/** A prefix of the user's own gives other vectors, so it is part of the embedder's id. */
export function withOwnPrefix(id: string, { env }: ModelOptions): string {
  const own = env.MEMTRAIL_EMBEDDER_TEXT_PREFIX;
  return own === undefined ? id : `${id} ${JSON.stringify(own)}`;
}
