/** The two things that happen to a review. Pure. */
import { type Draft, put } from '../../base/events.ts';
import type { Memory, Review } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';

export type Question = Pick<Review['state'], 'kind' | 'rule' | 'against'> & { reason: string };

export function openReview(
  { journal, scope, now, newId }: RuleContext,
  memory: Memory,
  question: Question,
  cause?: Draft,
): Review {
  const { kind, rule, against, reason } = question;
  const review: Review = {
    kind: 'review',
    id: newId(),
    serial: 0,
    space: memory.space,
    state: {
      kind,
      state: 'OPEN',
      rule,
      memory: memory.id,
      against,
      openedAt: now,
      openedBy: scope.actor,
      decidedAt: null,
      decidedBy: null,
    },
    content: { reason, note: null },
  };
  const data = { review: review.id, rule };
  journal.emit({
    type: 'review.opened',
    space: review.space,
    cause,
    data,
    changes: [put(review)],
    concerns: sidesOf(review),
  });
  return review;
}

export function closeReview(
  { journal, scope, now }: RuleContext,
  review: Review,
  state: 'APPROVED' | 'REJECTED' | 'WITHDRAWN',
  note: string | null,
  cause?: Draft,
): Draft {
  const decider = state === 'WITHDRAWN' ? null : (scope.name ?? null);
  const closed: Review = {
    ...review,
    state: { ...review.state, state, decidedAt: now, decidedBy: state === 'WITHDRAWN' ? null : scope.actor },
    content:
      note === null && decider === null ? review.content : review.content && { ...review.content, note, decider },
  };
  const type = ({ APPROVED: 'review.approved', REJECTED: 'review.rejected', WITHDRAWN: 'review.withdrawn' } as const)[
    state
  ];
  return journal.emit({
    type,
    space: review.space,
    cause,
    data: { review: review.id },
    changes: [put(closed)],
    concerns: sidesOf(review),
  });
}

export function sidesOf({ state: { memory, against } }: Review): string[] {
  return against === null ? [memory] : [memory, against];
}
