import { createContext } from 'react';
import { cache, type LiveState, refresh, useFollow, useGathered } from '../data/index.ts';
import { GovernanceChangesDocument, ReviewChangesDocument } from '../generated/operations.ts';
import { useCan } from '../session/index.ts';

/** Whether other people's reviews are reaching this page. */
export const ReviewsLive = createContext<LiveState>('connecting');

/** Recalls and chats are not read again with the rest, so they are dropped when words may have gone. */
const dropShown = (): void => void cache.resetQueries({ queryKey: ['shown'] });

/** Reads the page again when anyone opens or decides a review, erases, or changes how the tenant is governed. */
export function useChanges(): LiveState {
  const can = useCan();
  const catchUp = useGathered(refresh);
  useFollow(
    GovernanceChangesDocument,
    {},
    {
      enabled: can('AUDIT', 'ADMIN', 'FORGET'),
      onEntry({ type }) {
        if (/^(erasure|consent)\./.test(type)) dropShown();
        catchUp();
      },
    },
  );
  return useFollow(
    ReviewChangesDocument,
    {},
    {
      enabled: can('REVIEW'),
      // The page may have been read before the position was, and a review opened between the two.
      onStart: () =>
        void cache.invalidateQueries({ predicate: ({ queryKey }) => /\breviews\(/.test(String(queryKey[1])) }),
      onEntry({ type }) {
        if (type === 'REJECTED') dropShown();
        catchUp();
      },
    },
  );
}
