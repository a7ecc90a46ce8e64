/** Purges the home's own Neo4j while it is served, in time for each erasure's deadline and not otherwise. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../core/commands/core.ts';
import { Refusal } from '../../core/base/errors.ts';
import type { SealedEvent } from '../../core/ledger/envelope.ts';
import { kindOf } from '../../core/operations/observability/index.ts';
import { setPurgeAlarm } from '../../core/operations/purge/index.ts';
import { type Owed, owedErasures, owedRemains } from '../../core/queries/proof/store-files.ts';
import { isUnavailable } from '../../cypher/index.ts';
import type { ReplaceableNeo4j } from '../neo4j/index.ts';
import { purge } from './purge.ts';

/** Other processes' erasures are noticed within this time, and this one's at once. */
const LOOK_MS = 60_000;
const LONGEST_RETRY_MS = 3_600_000;

/** Halfway to the first deadline: erasures share a purge, and there is time left for a large store and for retries. */
function purgeTime(owed: readonly Pick<Owed, 'at' | 'dueBy'>[]): number {
  return owed.reduce((first, { at, dueBy }) => Math.min(first, (Date.parse(at) + Date.parse(dueBy)) / 2), Infinity);
}

export function purgeInTime(
  core: Core,
  neo4j: ReplaceableNeo4j,
  progress: (line: string) => void,
): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  let nap = new AbortController();
  let failures = 0;

  function onCommit(_: string, events: SealedEvent[]): void {
    const wakes = failures > 0 ? ['policy.set'] : ['policy.set', 'erasure.completed', 'memory.rejected'];
    if (events.some(({ envelope }) => wakes.includes(envelope.type))) nap.abort();
  }

  async function raiseAlarm(error: unknown): Promise<void> {
    // Another error's message may quote what was being copied.
    const cause = error instanceof Refusal ? error.message : `It failed with ${kindOf(error)}: see the server’s log.`;
    progress(`Erased bytes could not be cleared from the database’s files. ${cause}`);
    core.log.error(
      { err: error },
      'Erased bytes could not be cleared from the database’s files. Run `memtrail doctor`',
    );
    await setPurgeAlarm(core, cause).catch(() => undefined);
  }

  /** Returns how long to wait before looking again. */
  async function look(): Promise<number> {
    const owed = await Promise.all([owedErasures(core, null), owedRemains(core)]);
    const wait = purgeTime(owed.flat()) - Date.parse(core.now());
    if (wait > 0) return Math.min(wait, LOOK_MS);
    try {
      const { pausedMs } = await purge(core, neo4j, { progress() {}, signal, serving: true });
      progress(`Cleared erased bytes from the database’s files. Requests waited ${pausedMs} ms`);
      return (failures = 0);
    } catch (error) {
      if (!signal.aborted) await raiseAlarm(error);
      return Math.min(LOOK_MS * 2 ** failures++, LONGEST_RETRY_MS);
    }
  }

  async function keepLooking(): Promise<void> {
    while (!signal.aborted) {
      nap = new AbortController();
      const wait = await look().catch((error: unknown) => {
        if (!isUnavailable(error)) core.log.error({ err: error }, 'It could not be read whether a purge is due');
        return LOOK_MS;
      });
      await sleep(wait, undefined, { signal: nap.signal }).catch(() => undefined);
      // Erasures come in bursts.
      await sleep(1_000, undefined, { signal }).catch(() => undefined);
    }
  }

  core.ledger.commits.on('commit', onCommit);
  const looking = keepLooking();
  return {
    async stop() {
      core.ledger.commits.off('commit', onCommit);
      stopping.abort();
      nap.abort();
      await looking;
    },
  };
}
