/** Turns text into candidate facts and named things, and keeps the vocabulary of relations. */
export { type Relation, relations } from './relations.ts';
export { asksSomething } from './conversation/answers.ts';
export { lastOwnTurn, takesBack } from './conversation/corrections.ts';
export { renderFact } from './render.ts';
export { extractByRules } from './rules/index.ts';
export { describeRelation, normaliseRelation } from './vocabulary.ts';
export { quotesAnother } from './voices.ts';
