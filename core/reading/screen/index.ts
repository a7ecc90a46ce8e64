/** Screening: cuts secrets out of text, and finds filler, sensitive statements, planted instructions and contact details. */
export { isFiller } from './filler.ts';
export { createScreener, type Screened, type Screener } from './screener.ts';
export { redact, redactInSteps, redactJson } from './secrets/index.ts';
export { tellingWords } from './telling.ts';
export * from './types.ts';
