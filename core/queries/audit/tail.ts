import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { type Scope, trustedScope } from '../../base/scope.ts';
import type { SealedEvent } from '../../ledger/envelope.ts';
import { readHead } from '../../ledger/read.ts';
import type { Store } from '../store.ts';
import { type EventView, readEvents } from './events.ts';

const POSITIONS = query<{ tenants: string[] }, { tenant: string; position: number }>('audit/positions');

const POLL_MS = 25;
const RETRY_MS = 500;
/** How long after logging a failure the next ones are not logged. */
const QUIET_MS = 60_000;
const BATCH = 500;
/** How long an event stays at hand. A subscriber who is further behind reads the database. */
const RECENT_MS = 2_000;

/** The end of one tenant's ledger, as this process knows it. */
export class Tail extends EventEmitter<{ moved: [events: EventView[]] }> {
  position: number;
  /** Why it can no longer be followed. */
  ended: Refusal | null = null;
  holders = 0;
  #recent: { event: EventView; arrived: number }[] = [];

  constructor(position: number) {
    super();
    this.setMaxListeners(0);
    this.position = position;
  }

  /** The events that follow a position, or null where they are no longer at hand. */
  after(position: number, limit: number): EventView[] | null {
    const start = this.#recent.length - (this.position - position);
    return start < 0 ? null : this.#recent.slice(start, start + limit).map(({ event }) => event);
  }

  /** Takes consecutive events. Those that it has are skipped, and so are all if some are missing before them. */
  extend(events: EventView[]): void {
    const fresh = events.filter(({ position }) => position > this.position);
    if (fresh[0]?.position !== this.position + 1) return;
    const arrived = performance.now();
    for (const event of fresh) this.#recent.push({ event, arrived });
    this.position += fresh.length;
    this.emit('moved', fresh);
  }

  trim(): void {
    const oldest = performance.now() - RECENT_MS;
    this.#recent = this.#recent.filter(({ arrived }) => arrived > oldest);
  }

  end(reason: Refusal): void {
    this.ended = reason;
    this.emit('moved', []);
  }
}

export interface Tails {
  /** The tenant's one tail, which is kept up to date until `signal` aborts, and a position just read from the ledger. */
  hold(scope: Scope, signal: AbortSignal): Promise<{ tail: Tail; position: number }>;
  close(): Promise<void>;
}

/** This process's commits reach a tail at once. One query for all tenants looks for those of other processes. */
export function createTails(store: Store): Tails {
  const tails = new Map<string, Tail>();
  const reading = new Map<Tail, Promise<void>>();
  let polling: Promise<void> | null = null;
  let quietUntil = 0;

  const onCommit = (tenant: string, events: SealedEvent[]): void =>
    tails.get(tenant)?.extend(events.map(({ envelope, hash }) => ({ ...envelope, hash })));
  store.ledger.commits.on('commit', onCommit);

  /**
   * While Neo4j applies a commit, a reader may see the new head and not yet the events or records in their indexes.
   * The head's lock is released only afterwards, so all up to a position read under it can be found.
   */
  function settledPosition(tenant: string): Promise<number> {
    return store.ledger.commit(trustedScope(tenant, 'worker:tail'), async (_, { head }) => ({
      events: [],
      result: head.position,
    }));
  }

  async function catchUp(tenant: string, tail: Tail): Promise<void> {
    const upTo = await settledPosition(tenant);
    while (tail.position < upTo && tails.get(tenant) === tail) {
      const after = tail.position;
      tail.extend(await readEvents(store, { tenant, spaces: null }, {}, { after, limit: BATCH }, upTo));
      if (tail.position === after) throw new Error(`The ledger of tenant ${tenant} lacks event ${after + 1}`);
      tail.trim();
    }
  }

  async function look(): Promise<void> {
    const known = [...tails].map(([tenant, tail]) => ({ tenant, tail, before: tail.position }));
    const rows = await store.db.run(POSITIONS, { tenants: [...tails.keys()] });
    const positions = new Map(rows.map(({ tenant, position }) => [tenant, position]));
    for (const { tenant, tail, before } of known) {
      const position = positions.get(tenant) ?? -1;
      tail.trim();
      if (position < before) {
        if (tails.get(tenant) === tail) tails.delete(tenant);
        tail.end(new Refusal('CONFLICT', 'The ledger was erased, or restored to an earlier position.'));
      } else if (position > tail.position && !reading.has(tail)) {
        // Not awaited: one tenant's long commit must not hold up another's events.
        const read = catchUp(tenant, tail).catch(pause);
        reading.set(
          tail,
          read.finally(() => reading.delete(tail)),
        );
      }
    }
  }

  function pause(error: unknown): Promise<void> {
    if (performance.now() > quietUntil) {
      store.log[isUnavailable(error) ? 'warn' : 'error']({ err: error }, 'Live events are paused');
      quietUntil = performance.now() + QUIET_MS;
    }
    return sleep(RETRY_MS);
  }

  async function poll(): Promise<void> {
    while (tails.size > 0) await look().then(() => sleep(POLL_MS), pause);
    polling = null;
  }

  return {
    async hold(scope, signal) {
      const { position } = await readHead(store.db, scope);
      const start = tails.has(scope.tenant) ? position : await settledPosition(scope.tenant);
      const tail = tails.get(scope.tenant) ?? new Tail(start);
      if (signal.aborted) return { tail, position };
      tails.set(scope.tenant, tail);
      tail.holders++;
      signal.addEventListener('abort', () => {
        if (--tail.holders === 0 && !tail.ended) tails.delete(scope.tenant);
      });
      polling ??= poll();
      return { tail, position };
    },
    async close() {
      store.ledger.commits.off('commit', onCommit);
      tails.clear();
      await Promise.all([polling, ...reading.values()]);
    },
  };
}
