import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { can, need, type Scope } from '../../base/scope.ts';
import type { Permission } from '../../base/vocabulary.ts';
import { reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { type EventView, readEvents } from './events.ts';
import { type EventListing, filterOf, matches } from './filter.ts';
import type { Tail, Tails } from './tail.ts';

const BATCH = 200;
const RETRY_MS = 500;

/** Who besides an auditor may follow each family of governance events: those who could have caused them. */
const GOVERNANCE = {
  policy: 'ADMIN',
  hold: 'ADMIN',
  consent: 'ADMIN',
  key: 'ADMIN',
  erasure: 'FORGET',
} as const satisfies Record<string, Permission>;

export type GovernanceFamily = keyof typeof GOVERNANCE;

export interface Follower {
  core: Store;
  tails: Tails;
  scope: Scope;
  /** Ends the subscription. */
  signal: AbortSignal;
}

export interface Start {
  space?: string | null;
  after?: number | null;
}

export function followEvents(follower: Follower, listing: EventListing & Start): Promise<AsyncGenerator<EventView>> {
  need(follower.scope, 'AUDIT');
  return follow(follower, listing);
}

export function followReviews(follower: Follower, start: Start): Promise<AsyncGenerator<EventView>> {
  need(follower.scope, 'REVIEW');
  const types = ['review.opened', 'review.approved', 'review.rejected', 'review.withdrawn'];
  return follow(follower, { ...start, filter: { types } });
}

export function followGovernance(follower: Follower, start: Start): Promise<AsyncGenerator<EventView>> {
  const { scope } = follower;
  need(scope, 'AUDIT', 'ADMIN', 'FORGET');
  const types = Object.entries(GOVERNANCE)
    .filter(([, permission]) => can(scope, 'AUDIT') || can(scope, permission))
    .map(([family]) => `${family}.*`);
  return follow(follower, { ...start, filter: { types } });
}

/**
 * A subscriber is a position and nothing more, so nothing is missed, repeated or queued for it. It never passes the
 * tail, whose listeners have therefore seen each event first.
 */
async function follow(follower: Follower, listing: EventListing & Start): Promise<AsyncGenerator<EventView>> {
  const { core, tails, scope, signal } = follower;
  const reach = reachOf(core, scope, listing.space);
  const filter = filterOf(listing);
  const { tail, position } = await tails.hold(scope, signal);
  let after = listing.after ?? position;
  if (after > position) throw new Refusal('BAD_USER_INPUT', `The ledger ends at position ${position}.`);

  async function next(): Promise<EventView[]> {
    const recent = tail.after(after, BATCH);
    if (recent) {
      after += recent.length;
      return recent.filter((event) => matches(event, reach, filter));
    }
    const upTo = tail.position;
    try {
      const stored = await readEvents(core, reach, filter, { after, limit: BATCH }, upTo);
      after = stored[BATCH - 1]?.position ?? upTo;
      return stored;
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      return sleep(RETRY_MS, []);
    }
  }

  return (async function* events(): AsyncGenerator<EventView> {
    while (!signal.aborted) {
      if (tail.ended) throw tail.ended;
      if (after >= tail.position) await movement(tail, signal);
      else for (const event of await next()) if (!signal.aborted) yield event;
    }
  })();
}

function movement(tail: Tail, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      tail.off('moved', wake);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    tail.on('moved', wake);
    signal.addEventListener('abort', wake);
  });
}
