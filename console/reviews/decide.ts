import { useState } from 'react';
import { useAction } from '../data/index.ts';
import { DecideReviewDocument, type DecideReviewInput } from '../generated/operations.ts';

interface Decisions {
  /** Decided on this page, and so gone from the queue before it has been read again. */
  made: ReadonlySet<string>;
  /** The last decision, for a screen reader. */
  last: string;
  action: { isPending: boolean; error: Error | null; reset(): void };
  /** Does nothing while another is on its way. */
  decide(input: DecideReviewInput, then: () => void): void;
}

export function useDecisions(): Decisions {
  const action = useAction(DecideReviewDocument);
  const [made, setMade] = useState<ReadonlySet<string>>(new Set());
  return {
    made,
    action,
    last: action.data ? `The review was ${action.data.decideReview.state.toLowerCase()}.` : '',
    decide(input, then) {
      if (action.isPending) return;
      const onSuccess = (): void => {
        setMade((earlier) => new Set(earlier).add(input.id));
        then();
      };
      action.mutate({ input }, { onSuccess });
    },
  };
}
