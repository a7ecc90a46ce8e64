/** What happens to a memory after it is stored, short of erasure: reviews, supersession, and the marks on its words. */
export { decideReview, listReviews } from './reviews.ts';
export { settle } from './settle.ts';
