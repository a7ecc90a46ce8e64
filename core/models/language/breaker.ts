/** Keeps requests from waiting on a provider that is down. */
import type { ModelFailure } from './types.ts';

const FAILURES_BEFORE_A_PAUSE = 3;
const FIRST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 300_000;

/** `unknown`: the caller gave up, which says nothing of the provider. */
export type Health = 'up' | 'unknown' | ModelFailure;

/** Either why no call is made now, or the function to which the call reports how it went and how long it was told to wait. */
export type Breaker = () => ModelFailure | ((health: Health, waitMs?: number) => void);

/** A timeout, or a few failures in a row, starts a pause. Then one call goes first, and if it fails the pause doubles. */
export function createBreaker(now: () => number = Date.now): Breaker {
  let failures = 0;
  let askedUntil = 0;
  let pause: { why: ModelFailure; length: number; until: number; probing: boolean } | null = null;

  return () => {
    const probed = pause;
    if (probed && (probed.probing || now() < probed.until)) return probed.why;
    if (probed) probed.probing = true;
    return (health, waitMs) => {
      if (probed) probed.probing = false;
      if (health === 'unknown') return;
      if (health === 'up') {
        // A call that was already under way does not end a wait that the provider asked for.
        if (now() >= askedUntil) [failures, pause] = [0, null];
        return;
      }
      failures += 1;
      if (waitMs !== undefined) {
        askedUntil = Math.max(askedUntil, now() + waitMs);
        pause = { why: health, length: Math.max(waitMs, FIRST_PAUSE_MS), until: askedUntil, probing: false };
        return;
      }
      // Calls that were already under way when the pause began do not lengthen it.
      if (pause !== probed || (!probed && health !== 'timeout' && failures < FAILURES_BEFORE_A_PAUSE)) return;
      const length = probed ? Math.min(probed.length * 2, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
      pause = { why: health, length, until: now() + length, probing: false };
    };
  };
}
