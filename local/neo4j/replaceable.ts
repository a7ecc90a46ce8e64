/** The home's Neo4j, whose place a second server with files of its own can take while both run. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/base/errors.ts';
import { type Connection, type Database, openDatabase, query } from '../../cypher/index.ts';
import { lastPort } from './credentials.ts';
import type { Installation } from './jvm.ts';
import { openRelay } from './relay.ts';
import { needRoomBeside } from './room.ts';
import { keepRunning, type OwnNeo4j } from './running.ts';
import { inFolder, type Neo4jOptions } from './server.ts';
import { choose, deleteStore, newSuccessorIn, settleData, successorsIn, syncFolder } from './store-folders.ts';
import { createSwitchboard } from './switchboard.ts';
import { copyUsers, digestOfUsers } from './users.ts';

const OTHER_TRANSACTIONS = query<object, { count: number }>('purge/other-transactions');

/** How long requests are kept waiting for the transactions that are open to end. */
const PATIENCE_MS = 3_000;

export interface ReplaceableNeo4j extends OwnNeo4j {
  /** This process's way to whichever server is the home's. Other programs go through `connection`. */
  db: Database;
  /**
   * Starts a server with the same users and an empty database, for `fill`. When that ends, whichever of the two is not
   * the home's is stopped, and its files are deleted. One at a time.
   */
  withSuccessor<Result>(signal: AbortSignal, fill: (successor: Successor) => Promise<Result>): Promise<Result>;
}

/** A server as it is reached directly, whatever is paused. */
interface Reached {
  connection: Connection;
  db: Database;
}

export interface Successor {
  old: Reached;
  fresh: Reached;
  /** Grows whenever another program talks to the database. */
  heard(): number;
  /**
   * Runs `finish` while nothing else can reach the old server, and then makes the fresh one the home's. False, with
   * nothing done, if a transaction stayed open.
   */
  takeOver(finish: () => Promise<void>): Promise<boolean>;
}

type Server = Reached & { dir: string; jvm: OwnNeo4j };

export function startReplaceable(options: Neo4jOptions): Promise<ReplaceableNeo4j> {
  return inFolder(options, (installation) => startBehindRelay(installation, options));
}

async function startBehindRelay(installation: Installation, options: Neo4jOptions): Promise<ReplaceableNeo4j> {
  const { dir } = installation;
  const relay = await openRelay(await lastPort(dir));
  async function start(home: string, signal: AbortSignal | undefined): Promise<Server> {
    const jvm = await keepRunning({ ...installation, dir: home }, { ...options, signal }, relay.port);
    return { dir: home, jvm, connection: jvm.connection, db: openDatabase(jvm.connection) };
  }
  let live = await start(dir, options.signal).catch(async (error: unknown) => {
    await relay.close();
    throw error;
  });
  const switchboard = createSwitchboard(live.db);
  function resume(): void {
    switchboard.resume(live.db);
    relay.leadTo(Number(new URL(live.connection.uri).port));
  }
  resume();

  async function takeOver(fresh: Server, finish: () => Promise<void>): Promise<boolean> {
    try {
      relay.leadTo(null);
      if (!(await switchboard.pause(PATIENCE_MS)) || !(await becomesIdle(live))) return false;
      relay.hangUp();
      if (!(await becomesIdle(live))) return false;
      await finish();
      await choose(dir, fresh.dir);
      live = fresh;
      await syncFolder(dir);
      return true;
    } finally {
      resume();
    }
  }

  /** Also deletes what an earlier try could not. */
  async function deleteOthers(): Promise<void> {
    await syncFolder(dir);
    for (const home of [dir, ...(await successorsIn(dir))]) if (home !== live.dir) await deleteStore(dir, home);
  }

  return {
    connection: { ...live.connection, uri: `bolt://127.0.0.1:${relay.port}` },
    db: switchboard.db,
    get pid(): number {
      return live.jvm.pid;
    },
    async withSuccessor(signal, fill) {
      const old = live;
      await needRoomBeside(old.dir, old.jvm.pid);
      const [home, users] = [newSuccessorIn(dir), await digestOfUsers(old.dir)];
      try {
        await copyUsers(old.dir, home);
        const fresh = await start(home, signal);
        // Without its server, whatever `fill` is doing fails at once.
        const giveUp = (): void => void (live === old && fresh.jvm.stop());
        signal.addEventListener('abort', giveUp);
        try {
          return await fill({
            old,
            fresh,
            heard: () => relay.heard,
            takeOver: (finish) =>
              takeOver(fresh, async () => {
                if ((await digestOfUsers(old.dir)) !== users) {
                  throw new Refusal('CONFLICT', 'Neo4j’s users changed while the database was being copied.');
                }
                await finish();
                signal.throwIfAborted();
                signal.removeEventListener('abort', giveUp);
              }),
          });
        } finally {
          signal.removeEventListener('abort', giveUp);
          // A session that was opened on the old server just before the switch may still be reading.
          if (live === fresh) await becomesIdle(old).catch(() => false);
          await stop(live === fresh ? old : fresh);
        }
      } finally {
        await deleteOthers();
      }
    },
    async stop() {
      await Promise.all([relay.close(), stop(live)]);
      await settleData(dir);
    },
  };
}

async function stop({ db, jvm }: Server): Promise<void> {
  await db.close().finally(jvm.stop);
}

async function becomesIdle({ db }: Server): Promise<boolean> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    const [others] = await db.run(OTHER_TRANSACTIONS, {});
    if (others?.count === 0) return true;
    if (Date.now() > deadline) return false;
  }
}
