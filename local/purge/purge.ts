/** Writes the home's database anew beside the one that is served, catches up, and switches. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../core/commands/core.ts';
import { Refusal } from '../../core/base/errors.ts';
import { type Copied, copyLedgers, needSoundStore, recordPurge } from '../../core/operations/purge/index.ts';
import { owedRemains } from '../../core/queries/proof/store-files.ts';
import { query } from '../../cypher/index.ts';
import type { ReplaceableNeo4j, Successor } from '../neo4j/index.ts';
import { warmUp } from '../warm.ts';
import { carryAdditions } from './additions.ts';
import { exactly } from './exact.ts';
import { copySchema } from './schema.ts';

const AWAIT_INDEXES = query<object, never>('store/await-indexes');

/** The copy follows the served store until a round takes no longer than this, or there have been this many. */
const CLOSE_ENOUGH_MS = 1_000;
const MOST_ROUNDS = 5;
/** A switch that finds a transaction open is tried again, this often and this far apart. */
const SWITCH_TRIES = 20;
const BETWEEN_TRIES_MS = 15_000;
/** Past this, requests would give up waiting. */
const LONGEST_PAUSE_MS = 30_000;

export interface PurgeOptions {
  progress: (line: string) => void;
  signal: AbortSignal;
  /** Whether requests are waiting during the switch. */
  serving: boolean;
}

export interface Purged {
  tenants: number;
  events: number;
  /** For how long requests had to wait. */
  pausedMs: number;
}

/** If it fails before the switch, the served database is as it was. */
export async function purge(core: Core, neo4j: ReplaceableNeo4j, options: PurgeOptions): Promise<Purged> {
  const remains = await owedRemains(core);
  await needSoundStore(core, options.signal);
  options.progress('Making an empty database');
  const copied = new Map<string, Copied>();
  const pausedMs = await neo4j.withSuccessor(options.signal, (successor) => fill(core, successor, copied, options));
  await recordPurge(core, copied, remains);
  const events = [...copied.values()].reduce((sum, { head }) => sum + head.position, 0);
  return { tenants: copied.size, events, pausedMs };
}

async function fill(
  core: Core,
  { old, fresh, heard, takeOver }: Successor,
  copied: Map<string, Copied>,
  { progress, signal, serving }: PurgeOptions,
): Promise<number> {
  const additions = carryAdditions(exactly(old), exactly(fresh));
  let heardAtSurvey: number | null = null;

  async function round(): Promise<void> {
    await copySchema(old.db, fresh.db);
    await copyLedgers(core, old.db, fresh.db, copied);
    await additions.copyNodes();
  }
  async function catchUp(): Promise<void> {
    for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
      const started = Date.now();
      await round();
      if (Date.now() - started <= CLOSE_ENOUGH_MS) return;
    }
  }
  /** Only another program adds anything, so until one is heard from the last survey holds. */
  async function survey(): Promise<void> {
    if (heardAtSurvey === heard()) return;
    heardAtSurvey = heard();
    await additions.survey();
  }

  progress('Copying the ledgers');
  await copySchema(old.db, fresh.db);
  await fresh.db.run(AWAIT_INDEXES, {});
  await round();
  if (serving) await Promise.all([warmUp({ ...core, db: fresh.db }, signal), survey()]);
  for (let tries = 1; ; tries++) {
    if (serving) await catchUp();
    const pausedAt = Date.now();
    const switched = await takeOver(async () => {
      await round();
      await survey();
      await additions.finish(() => {
        if (serving && Date.now() - pausedAt > LONGEST_PAUSE_MS) throw tooMuchAdded();
      });
    });
    if (switched) return Date.now() - pausedAt;
    if (tries === SWITCH_TRIES) {
      throw new Refusal('CONFLICT', 'A transaction stays open in the database. `SHOW TRANSACTIONS` says whose.');
    }
    await sleep(BETWEEN_TRIES_MS, undefined, { signal });
  }
}

function tooMuchAdded(): Refusal {
  return new Refusal(
    'CONFLICT',
    `Carrying over the relationships and properties that were added to the database would hold requests up for more than ${LONGEST_PAUSE_MS / 1000} s. Stop \`memtrail serve\`, and run \`memtrail purge\`.`,
  );
}
