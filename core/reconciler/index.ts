/** The learned reconciler: its advice on a new fact, the weights in force, and where they differ from the rules. */
export { countAdvice, type Difference, listDifferences } from './differences.ts';
export { trainReconciler } from './train.ts';
export { getReconciler, type ReconcilerView } from './weights.ts';
