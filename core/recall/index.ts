/** Answering a question from memory: search, audit what is shown, and compose the context. */
export { NO_RECALL, type Recall, recall, type RecallItem, type RecallRequest } from './recall.ts';
