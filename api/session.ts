import { setMaxListeners } from 'node:events';
import { Refusal } from '../core/base/errors.ts';
import type { Key } from '../core/base/records.ts';
import type { Instant } from '../core/base/vocabulary.ts';
import type { Admitted } from '../core/commands/access/authenticate.ts';
import { Moving } from '../core/operations/placement/index.ts';
import type { EventView } from '../core/queries/audit/events.ts';
import { holderOf } from './identity.ts';
import type { Runtime } from './runtime.ts';
import type { Session } from './subscriptions.ts';

/** `setTimeout` takes no more than 24 days, and the clock may be set meanwhile. */
const LONGEST_TIMER_MS = 60_000;

/**
 * Accepts a socket's credential, and calls `end` when it expires or is revoked. A revocation is read from the tail
 * before any subscriber moves on, so no event that follows it in the ledger is sent.
 */
export async function openSession(
  { identify, spend, tails }: Runtime,
  authorization: unknown,
  signal: AbortSignal,
  end: (reason: Refusal) => void,
): Promise<Session> {
  async function check(): Promise<Admitted> {
    const identity = await identify(authorization);
    if (identity.type === 'unknown') throw identity.error;
    if (identity.type === 'operator') throw new Refusal('FORBIDDEN', 'The operator’s key belongs to no tenant.');
    return identity;
  }

  const { core, scope } = await check();
  spend(holderOf({ type: 'tenant', scope }));
  setMaxListeners(0, signal);
  const { tail } = await tails.of(core).hold(scope, signal);
  let expiresAt: Instant | null = null;
  let timer: NodeJS.Timeout | undefined;

  function expireBy(moment: Instant | null): void {
    if (moment !== null && (expiresAt === null || moment < expiresAt)) expiresAt = moment;
    clearTimeout(timer);
    if (expiresAt === null || signal.aborted) return;
    const left = Date.parse(expiresAt) - Date.parse(core.now());
    if (left <= 0) end(new Refusal('UNAUTHENTICATED', 'The credential has expired.'));
    else timer = setTimeout(expireBy, Math.min(left, LONGEST_TIMER_MS), null);
  }

  function watch(events: EventView[]): void {
    if (tail.ended) return end(tail.ended);
    for (const { type, changes } of events) {
      const own = type.startsWith('key.') ? changes.find(({ id }) => id === scope.actor) : undefined;
      const state = own?.state as Key['state'] | undefined;
      if (state?.revokedAt) return end(new Refusal('UNAUTHENTICATED', 'The key was revoked.'));
      if (state) expireBy(state.expiresAt);
    }
  }

  signal.throwIfAborted();
  tail.on('moved', watch);
  signal.addEventListener('abort', () => {
    tail.off('moved', watch);
    clearTimeout(timer);
  });
  // The key may have changed between the first check and the start of the watch.
  async function confirm(): Promise<void> {
    const now = await check();
    if (now.core !== core) throw new Moving();
    expireBy(now.scope.expiresAt);
  }
  await confirm();
  return { core, scope, signal, confirm };
}
