/** Memtrail as a running program: the bin, the operator's commands, its own Neo4j, and the composition root. */
export { type Operator, withCore } from './operator.ts';
export { serve, type Serving } from './serve.ts';
export { readSettings, type Settings } from './settings.ts';
