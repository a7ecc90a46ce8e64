/** What happens to a memory after it is stored, short of erasure: reviews, edits, archiving, feedback and promotion. */
export { decideReview, decideReviews } from './decide-review.ts';
export { editMemory } from './edit.ts';
export { giveFeedback } from './feedback.ts';
export { archive, archiveMemory, pinMemory, restoreMemory, retainMemory } from './moves.ts';
export { demoteMemory, impactsOf, promoteMemory, proposePromotions, seedCoreFact } from './promotion.ts';
export { listReviews } from './reviews.ts';
export { settle } from './settle.ts';
export { allows } from './states.ts';
