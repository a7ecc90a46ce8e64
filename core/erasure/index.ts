/** Forgetting: following a target to all that grew from it, and destroying those words. */
export { eraseMemories } from './erase.ts';
export { forget, previewForget } from './forget.ts';
