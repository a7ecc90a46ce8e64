/** Reading memories: listings, evidence, provenance, and their words as they may be shown. */
export { checkPosition, rewind } from './as-of.ts';
export { type Citation, citationsOf, quote, type SourceView, type SourceWords, wordsOf } from './evidence.ts';
export { type Matching, matching, mayRead, type MemoryFilter } from './filter.ts';
export { getMemory, listMemories } from './list.ts';
export { isErased, isHeld, shownText, visibleText } from './text.ts';
export { commitAndEmbed, embedWaiting } from './vectors.ts';
export { explain } from './why.ts';
