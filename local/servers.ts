/** Brings each Neo4j server into use. Only the default one has to be up for Memtrail to start. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../core/base/errors.ts';
import type { Core } from '../core/commands/core.ts';
import { type Servers, settleMoves } from '../core/operations/placement/index.ts';
import { watchLedgers } from '../core/operations/proof/watch.ts';
import { checkEmbedder } from '../core/queries/embedder.ts';
import { ensureSearchIndexes } from '../core/search/index.ts';
import { type Connection, isUnavailable, migrate } from '../cypher/index.ts';
import { createScheduler, type Scheduler, type Watch } from '../workers/index.ts';
import { checkServer } from './neo4j/index.ts';

const RETRY_MS = 2_000;
const SETTLE_MS = 10_000;

export interface Closable {
  close(): Promise<void>;
}

/** For a migrated store. Nothing may be served from it before this has ended. */
export async function prepareStore(core: Core, server: string): Promise<Closable> {
  await checkEmbedder(core.db, core.embedder);
  await ensureSearchIndexes(core.db, core.embedder.dimensions);
  return watchLedgers(core, server);
}

/** Resolves after one try. A server that was down is tried until it answers, and until then `ready` throws why not. */
export async function reachServer(
  core: Core,
  server: string,
  connection: Connection,
): Promise<Closable & { ready(): Core }> {
  const closing = new AbortController();
  let watch: Closable | undefined;
  let outage: unknown;

  async function attempt(): Promise<void> {
    await migrate(core.db);
    await checkServer(connection);
    watch = await prepareStore(core, server);
  }
  async function keepTrying(): Promise<void> {
    while (!watch) {
      await sleep(RETRY_MS, undefined, { signal: closing.signal });
      await attempt().catch((error: unknown) => {
        if (!isUnavailable(error)) core.log.error({ err: error, server }, 'This Neo4j server cannot be used');
      });
    }
  }

  let trying: Promise<void> | undefined;
  await attempt().catch((error: unknown) => {
    if (!isUnavailable(error)) {
      throw new Refusal('UNAVAILABLE', `The server "${server}" cannot be used. ${(error as Error).message}`);
    }
    outage = error;
    core.log.warn({ err: error, server }, 'This Neo4j server is down, and its tenants with it');
    trying = keepTrying().catch(() => undefined);
  });
  return {
    ready() {
      if (!watch) throw outage;
      return core;
    },
    async close() {
      closing.abort();
      await trying;
      await watch?.close();
    },
  };
}

/** Runs a scheduler for each server from when it is first reached, and settles the moves that were interrupted. */
export function startWorkers(servers: Servers, watch: Watch): Pick<Scheduler, 'stop'> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const schedulers = new Map<string, Scheduler>();

  async function tend(server: string): Promise<void> {
    if (!schedulers.has(server)) schedulers.set(server, createScheduler(servers.named(server), watch));
    schedulers.get(server)?.start();
    if (servers.names.length > 1) await settleMoves(servers, server);
  }
  async function keepTending(server: string): Promise<void> {
    while (!signal.aborted) {
      await tend(server).catch((error: unknown) => {
        if (signal.aborted || isUnavailable(error)) return;
        servers.main.log.warn({ err: error, server }, 'An interrupted move could not be settled');
      });
      await sleep(SETTLE_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  // Not awaited on stopping, since it may be waiting for a move, and settling bears being cut off.
  for (const server of servers.names) void keepTending(server);
  return {
    async stop() {
      stopping.abort();
      await Promise.all([...schedulers.values()].map((scheduler) => scheduler.stop()));
    },
  };
}
