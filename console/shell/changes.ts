import { createContext, useRef } from 'react';
import { cache, type LiveState, refresh, useFollow } from '../data/index.ts';
import { GovernanceChangesDocument, ReviewChangesDocument } from '../generated/operations.ts';
import { useCan } from '../session/index.ts';

const GATHER_MS = 200;

/** Whether other people's reviews are reaching this page. */
export const ReviewsLive = createContext<LiveState>('connecting');

/** Reads the page again when anyone opens or decides a review, erases, or changes how the tenant is governed. */
export function useChanges(): LiveState {
  const can = useCan();
  const progress = useRef({ running: false, due: false });

  /** A burst of changes costs one reading at a time, and the last change is always followed by one. */
  async function catchUp(): Promise<void> {
    const state = progress.current;
    state.due = true;
    if (state.running) return;
    state.running = true;
    while (state.due) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      state.due = false;
      await refresh();
    }
    state.running = false;
  }

  useFollow(
    GovernanceChangesDocument,
    {},
    {
      enabled: can('AUDIT', 'ADMIN', 'FORGET'),
      onEntry({ type }) {
        if (/^(erasure|consent)\./.test(type)) void cache.resetQueries({ queryKey: ['shown'] });
        void catchUp();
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
      onEntry: () => void catchUp(),
    },
  );
}
