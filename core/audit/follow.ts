import { setTimeout as sleep } from 'node:timers/promises';
import { need, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { readHead } from '../ledger/index.ts';
import { checkPosition } from '../memories/index.ts';
import { type EventListing, type EventView, readEvents } from './events.ts';

const POLL_MS = 50;
const BATCH = 200;

/** Tails the ledger by position, so it misses and repeats nothing, whichever process wrote. */
export async function followEvents(
  core: Core,
  scope: Scope,
  listing: EventListing & { after?: number | null },
  signal: AbortSignal,
): Promise<AsyncGenerator<EventView>> {
  need(scope, 'AUDIT');
  const reach = reachOf(core, scope, listing.space);
  await checkPosition(core, scope, listing.after);
  let after = listing.after ?? (await readHead(core.db, scope)).position;

  return (async function* tail(): AsyncGenerator<EventView> {
    while (!signal.aborted) {
      const { position } = await readHead(core.db, scope);
      if (position === after) {
        await sleep(POLL_MS);
        continue;
      }
      const events = await readEvents(core, reach, listing.filter ?? {}, { after, limit: BATCH }, position);
      yield* events;
      after = events.length === BATCH ? (events.at(-1)?.position ?? position) : position;
    }
  })();
}
