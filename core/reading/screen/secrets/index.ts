/** Finds secrets in text and in JSON, and replaces each with a marker. */
export { redactJson } from './json.ts';
export { redact, redactInSteps } from './redact.ts';
