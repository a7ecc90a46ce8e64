/** Finds the memories that bear on a question: match in the indexes, spread over the graph, rank. It only reads. */
export { type EarlierTurn, isFollowUp } from './follow-up.ts';
export { ensureSearchIndexes } from './indexes.ts';
export { createSearch, type SearchOptions } from './search.ts';
export {
  type Found,
  type Hit,
  NOTHING_FOUND,
  type Search,
  type SearchedSpace,
  type SearchRequest,
  type Signal,
  SIGNALS,
} from './types.ts';
