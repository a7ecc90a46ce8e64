import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '../../cypher/index.ts';
import type { Scope } from '../access/index.ts';
import { type Core, isUnavailable } from '../core.ts';
import { Refusal } from '../errors.ts';
import type { SealedEvent } from '../ledger/envelope.ts';
import { readHead } from '../ledger/index.ts';
import { type EventView, readEvents } from './events.ts';

const POSITIONS = query<{ tenants: string[] }, { tenant: string; position: number }>('audit/positions');

const POLL_MS = 30;
const RETRY_MS = 500;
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
export function createTails(core: Core): Tails {
  const tails = new Map<string, Tail>();
  let polling: Promise<void> | null = null;

  const onCommit = (tenant: string, events: SealedEvent[]): void =>
    tails.get(tenant)?.extend(events.map(({ envelope, hash }) => ({ ...envelope, hash })));
  core.ledger.commits.on('commit', onCommit);

  /** Whether any tail is still behind. */
  async function look(): Promise<boolean> {
    const known = [...tails].map(([tenant, tail]) => ({ tenant, tail, before: tail.position }));
    const rows = await core.db.run(POSITIONS, { tenants: [...tails.keys()] });
    const positions = new Map(rows.map(({ tenant, position }) => [tenant, position]));
    let behind = false;
    for (const { tenant, tail, before } of known) {
      const position = positions.get(tenant) ?? -1;
      if (position < before) {
        tails.delete(tenant);
        tail.end(new Refusal('CONFLICT', 'The ledger was removed, or restored to an earlier position. Start afresh.'));
      } else if (position > tail.position) {
        tail.extend(await readEvents(core, { tenant, spaces: null }, {}, { after: tail.position, limit: BATCH }));
        if (tail.position === before) throw new Error(`The ledger of tenant ${tenant} lacks event ${before + 1}`);
        behind ||= position > tail.position;
      }
      tail.trim();
    }
    return behind;
  }

  async function poll(): Promise<void> {
    let failing = false;
    while (tails.size > 0) {
      try {
        if (!(await look())) await sleep(POLL_MS);
        failing = false;
      } catch (error) {
        if (!failing) core.log[isUnavailable(error) ? 'warn' : 'error']({ err: error }, 'Live events are paused');
        failing = true;
        await sleep(RETRY_MS);
      }
    }
    polling = null;
  }

  return {
    async hold(scope, signal) {
      const { position } = await readHead(core.db, scope);
      const tail = tails.get(scope.tenant) ?? new Tail(position);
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
      core.ledger.commits.off('commit', onCommit);
      tails.clear();
      await polling;
    },
  };
}
