import type { LanguageModel } from '../models/language/index.ts';
import type { Embedder } from '../models/types.ts';
import type { Vision } from '../models/vision/index.ts';
import type { Quotas } from '../queries/plans/quotas.ts';
import type { Store } from '../queries/store.ts';
import type { Extractor } from '../reading/extract/types.ts';
import type { Screener } from '../reading/screen/index.ts';
import type { Search } from '../search/index.ts';

/** What commands depend on. The composition root makes one for each Neo4j server. */
export interface Core extends Store {
  screener: Screener;
  extractor: Extractor;
  model: LanguageModel | null;
  embedder: Embedder;
  vision: Vision;
  search: Search;
  /** Null where the operator has set no plans. */
  quotas: Quotas | null;
}
