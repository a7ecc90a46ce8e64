/** Forgetting: following a target to all that grew from it and destroying those words, unless a legal hold forbids it. */
export { forget, previewForget, resumeErasures } from './forget.ts';
export { liftHold, placeHold } from './holds.ts';
export { getErasure, listErasures, listHolds } from './list.ts';
export { eraseRejected } from './steps.ts';
