/** Drawing facts anew from the kept sources, with another model or the rules, and undoing that. */
export type { Difference } from './compare.ts';
export { regenerate, type Regenerated } from './regenerate.ts';
export { undoRegeneration } from './undo.ts';
