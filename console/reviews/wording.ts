import type { ReviewKind } from '../generated/operations.ts';

export const WORDING: Record<ReviewKind, { question: string; yes: string; no: string; ifNo: string }> = {
  ADMISSION: {
    question: 'Should this be remembered?',
    yes: 'Approve',
    no: 'Reject',
    ifNo: 'The memory and its source words are erased. This cannot be undone.',
  },
  UNDO: {
    question: 'What this came from was undone. Should it stay?',
    yes: 'Keep',
    no: 'Let it go',
    ifNo: 'It stays out of recall, or is archived. Nothing is erased.',
  },
  PROMOTION: {
    question: 'Should this go into every context?',
    yes: 'Approve',
    no: 'Reject',
    ifNo: 'It stays an ordinary memory.',
  },
  CONFLICT: {
    question: 'Which of these two is true?',
    yes: 'Keep the first',
    no: 'Keep the second',
    ifNo: 'The second holds, and the first gives way to it.',
  },
};
