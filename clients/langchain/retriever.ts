import { Document } from '@langchain/core/documents';
import { BaseRetriever, type BaseRetrieverInput } from '@langchain/core/retrievers';
import { createClient, MemtrailError, type Client, type RecallInput } from '../sdk/index.ts';

export interface RetrieverOptions
  extends BaseRetrieverInput, Pick<RecallInput, 'spaces' | 'filter' | 'limit' | 'effort'> {
  /** Defaults to `createClient()`. */
  client?: Client;
}

/** Recall as a retriever. It rejects when memory cannot be read, so that `withFallbacks` and `withRetry` apply. */
export class MemtrailRetriever extends BaseRetriever {
  lc_namespace: string[] = ['memtrail', 'retrievers'];
  readonly #client: Client;
  readonly #recall: Omit<RecallInput, 'query'>;

  constructor({ client = createClient(), spaces, filter, limit, effort, ...fields }: RetrieverOptions = {}) {
    super(fields);
    this.#client = client;
    this.#recall = { spaces, filter, limit, effort };
  }

  override async _getRelevantDocuments(query: string): Promise<Document[]> {
    const { id: recallId, mode, items } = await this.#client.recall({ ...this.#recall, query });
    if (mode === 'NONE') throw new MemtrailError('UNAVAILABLE', 'The server could not read its database.');
    return items.map(({ score, memory: { id, text, space, kind, status, verbatim, at, evidence } }) => {
      const metadata = { score, recallId, space, kind, status, verbatim, at, source: evidence.nodes[0]?.source };
      return new Document({ id, pageContent: text ?? '', metadata });
    });
  }
}
