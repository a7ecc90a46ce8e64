import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type Database, isOutOfMemory, isUnavailable, query, type Transaction, update } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import type { Draft } from '../base/events.ts';
import type { Head } from '../base/head.ts';
import { paced } from '../base/pace.ts';
import type { Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import { EMPTY_HEAD, type SealedEvent } from './envelope.ts';
import { needKnownFormat } from './format.ts';
import { PROJECTION_VERSION } from './graph.ts';
import { appendEvents, applyChanges } from './project.ts';
import { seal } from './seal.ts';

const OPEN = update<{ tenant: string; keyring: string; head: Head; projection: number }>('ledger/open');
const LOCK = update<{ tenant: string }, { head: Head; format: number }>('ledger/lock');
const HASH_AT = query<{ tenant: string; position: number }, { hash: string }>('ledger/hash-at');

/** More commands in one transaction would keep the first of them waiting for the last. */
const MOST_COMMANDS_TOGETHER = 64;

/**
 * Reads through `tx`, and gives the events to append after `head`. It runs while the tenant's head is locked, so what it
 * reads cannot change under it, and slow work belongs before it. It may run more than once, so it has no other effect.
 * Throwing a `Refusal` fails it alone.
 */
export type Work<Result> = (
  tx: Transaction,
  at: { head: Head; now: Instant },
) => Promise<{ events: readonly Draft[]; result: Result }>;

export interface Ledger {
  /** Starts an empty ledger for a new tenant, under the policy with that hash. */
  open(tenant: string, policy: string): Promise<void>;
  /** The only way in which a tenant's data changes, and for `execute` alone. Resolves once the events are durable. */
  commit<Result>(scope: Scope, command: Work<Result>): Promise<Result>;
  /** The position at which this process last committed for the tenant, or 0. Every event up to it can be read. */
  settled(tenant: string): number;
  /**
   * Announces this process's commits, in order for each tenant, before their commands are answered. Other processes'
   * are found by reading the ledger.
   */
  readonly commits: EventEmitter<{ commit: [tenant: string, events: SealedEvent[], head: Head] }>;
}

interface Waiting {
  scope: Scope;
  command: Work<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

interface Attempt {
  head: Head;
  events: SealedEvent[];
  /** Gives each command its answer, which must wait until the transaction has committed. */
  answers: (() => void)[];
}

/** Runs `work` while no commit of the tenant is under way, and so holds them all up until it ends. */
export function whileLocked<Result>(
  db: Database,
  tenant: string,
  work: (tx: Transaction, head: Head) => Promise<Result> | Result,
): Promise<Result> {
  return db.transact(async (tx) => {
    const [locked] = await tx.run(LOCK, { tenant });
    if (!locked) throw new Refusal('UNAUTHENTICATED', 'The tenant no longer exists.');
    needKnownFormat(locked.format);
    return work(tx, locked.head);
  });
}

export function createLedger(deps: { db: Database; keyring: string; now: () => Instant }): Ledger {
  const { db, keyring } = deps;
  const queues = new Map<string, Waiting[]>();
  const settled = new LRUCache<string, number>({ max: 10_000 });
  const commits: Ledger['commits'] = new EventEmitter();
  commits.setMaxListeners(0);

  async function attempt(tx: Transaction, tenant: string, start: Head, batch: Waiting[]): Promise<Attempt> {
    const done: Attempt = { head: start, events: [], answers: [] };
    let applied = 0;
    const catchUp = async (): Promise<void> => {
      const unapplied = done.events.slice(applied);
      applied = done.events.length;
      await applyChanges(tx, unapplied);
    };
    // A command reads the records as the commands before it left them; one that reads nothing costs no round trip.
    let caughtUp = Promise.resolve();
    const reader: Transaction = {
      run: async (cypher, params) => {
        await (caughtUp = caughtUp.then(catchUp));
        return tx.run(cypher, params);
      },
    };

    for (const { scope, command, resolve, reject } of batch) {
      const now = deps.now();
      try {
        const { events: drafts, result } = await command(reader, { head: done.head, now });
        const { head, events } = await paced(seal(done.head, { tenant, actor: scope.actor, at: now }, drafts));
        done.head = head;
        for (const event of events) done.events.push(event);
        done.answers.push(() => resolve(result));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        done.answers.push(() => reject(error));
      }
    }
    await catchUp();
    await appendEvents(tx, tenant, done.head, done.events);
    return done;
  }

  async function run(tenant: string, batch: Waiting[]): Promise<void> {
    let last: Attempt | undefined;
    let done: Attempt;
    try {
      done = await whileLocked(db, tenant, async (tx, head) => {
        // A connection lost during COMMIT leaves its outcome unknown, and the driver tries again.
        if (last?.events.length) {
          const [stored] = await tx.run(HASH_AT, { tenant, position: last.head.position });
          if (stored?.hash === last.head.hash) return last;
        }
        return (last = await attempt(tx, tenant, head, batch));
      });
    } catch (error) {
      const mayBeOnesFault = isOutOfMemory(error) || !isUnavailable(error);
      if (batch.length > 1 && mayBeOnesFault) for (const alone of batch) await run(tenant, [alone]);
      else for (const { reject } of batch) reject(error);
      return;
    }
    settled.set(tenant, done.head.position);
    try {
      if (done.events.length > 0) commits.emit('commit', tenant, done.events, done.head);
      for (const answer of done.answers) answer();
    } catch (error) {
      // The events stand, so the commands must not run again.
      for (const { reject } of batch) reject(error);
    }
  }

  async function drain(tenant: string, queue: Waiting[]): Promise<void> {
    while (queue.length > 0) await run(tenant, queue.splice(0, MOST_COMMANDS_TOGETHER));
    queues.delete(tenant);
  }

  return {
    commits,
    settled: (tenant) => settled.get(tenant) ?? 0,
    async open(tenant, policy) {
      const head = { ...EMPTY_HEAD, policy };
      await db.transact((tx) => tx.run(OPEN, { tenant, keyring, head, projection: PROJECTION_VERSION }));
    },
    commit: <Result>(scope: Scope, command: Work<Result>) =>
      new Promise<Result>((resolve, reject) => {
        const waiting: Waiting = { scope, command, resolve: resolve as Waiting['resolve'], reject };
        const queue = queues.get(scope.tenant);
        if (queue) return void queue.push(waiting);
        const started = [waiting];
        queues.set(scope.tenant, started);
        void drain(scope.tenant, started);
      }),
  };
}

/** The head, read under the lock. Read without it, a head can be seen before the events that lead up to it. */
export function readSettledHead(db: Database, tenant: string): Promise<Head> {
  return whileLocked(db, tenant, (_, head) => head);
}
