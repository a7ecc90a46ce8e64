/** Taking in messages, documents and statements: screen, triage, extract, reconcile, decide, commit. */
export { ingest, observe, remember } from './capture.ts';
export { checkpoint, extractDeferred } from './checkpoint.ts';
export type { Decision } from './decision.ts';
