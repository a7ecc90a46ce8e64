import neo4j, {
  type Config,
  type Driver,
  type ManagedTransaction,
  Neo4jError,
  type Session,
  type SessionMode,
} from 'neo4j-driver';
import { type Query, type Statement, textFor } from './query.ts';
import { createRewarmer, type Rewarmer } from './rewarm.ts';

export interface Connection {
  uri: string;
  username: string;
  password: string;
  database: string;
}

/** Reads: the database, one query at a time, or a transaction. */
export interface Runner {
  // A property, since a method would let a `Runner` pass for a `Transaction`.
  run: <Params, Row>(query: Query<Params, Row>, params: Params) => Promise<Row[]>;
}

export interface Transaction {
  run: <Params, Row>(statement: Statement<Params, Row>, params: Params) => Promise<Row[]>;
}

export interface Database extends Runner {
  readonly driver: Driver;
  /** Gives every integer as a bigint, where `driver` rounds large ones. It connects on first use. */
  readonly exactDriver: Driver;
  /** Runs `work` in one write transaction, and again after a deadlock or a change of leader. */
  transact<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** For what no transaction may enclose: a change of the schema, or a statement that commits in batches. */
  runAlone: Transaction['run'];
  close(): Promise<void>;
}

/** Whether an error means that Neo4j cannot be reached or cannot serve for now. */
export function isUnavailable(error: unknown): boolean {
  return (
    error instanceof Neo4jError &&
    (error.retryable ||
      /DatabaseUnavailable|Terminated/.test(error.code) ||
      /acquisition timed out/i.test(error.message))
  );
}

/** Whether Neo4j gave up one transaction for want of memory. It may well serve a smaller one. */
export function isOutOfMemory(error: unknown): boolean {
  return error instanceof Neo4jError && /Memory/.test(error.code);
}

function isOutOfReach(error: unknown): boolean {
  return error instanceof Neo4jError && error.code === neo4j.error.SERVICE_UNAVAILABLE;
}

export function openDatabase({ uri, username, password, database }: Connection): Database {
  // Only `neo4j://` reaches a cluster, whose members take a few seconds to elect a leader and may lag behind it.
  const routed = /^neo4j/i.test(uri);
  const bookmarkManager = routed ? neo4j.bookmarkManager() : undefined;
  const config: Config = {
    telemetryDisabled: true,
    notificationFilter: { minimumSeverityLevel: 'OFF' },
    connectionTimeout: 5_000,
    connectionAcquisitionTimeout: 15_000,
    maxTransactionRetryTime: routed ? 15_000 : 2_000,
    // A load balancer drops idle connections without a word.
    connectionLivenessCheckTimeout: routed ? 60_000 : undefined,
  };
  const auth = neo4j.auth.basic(username, password);
  const driver = neo4j.driver(uri, auth, { ...config, disableLosslessIntegers: true });
  const exactDriver = neo4j.driver(uri, auth, { ...config, useBigInt: true });

  // A cluster would route a read transaction to a follower, which may lack what another process has just committed, such
  // as an erasure, and lacks the leader's GDS projections. So there, reads too ask for the leader.
  const reading = routed ? neo4j.session.WRITE : neo4j.session.READ;

  const rewarmer = createRewarmer((text, params) =>
    inSession(reading, (session) => session.run(`EXPLAIN ${text}`, toBolt(params) as object)).then(
      () => true,
      (error: unknown) => !isUnavailable(error),
    ),
  );

  async function inSession<Result>(mode: SessionMode, work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = driver.session({ database, defaultAccessMode: mode, fetchSize: -1, bookmarkManager });
    try {
      return await work(session);
    } catch (error) {
      if (isOutOfReach(error)) rewarmer.lost();
      throw error;
    } finally {
      await session.close();
    }
  }

  /** The statement is its own transaction, which takes one round trip. */
  function alone(mode: SessionMode): Transaction['run'] {
    return <Params, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]> => {
      const once = (): Promise<Row[]> =>
        inSession(mode, (session) => runnerOn(session, rewarmer).run(statement, params));
      // The driver retries only transactions. This error has made it forget the member, so a second try finds the leader.
      return once().catch((error: unknown) => {
        if (error instanceof Neo4jError && error.code === neo4j.error.SESSION_EXPIRED) return once();
        throw error;
      });
    };
  }

  return {
    driver,
    exactDriver,
    run: alone(reading),
    runAlone: alone(neo4j.session.WRITE),
    transact: (work) =>
      inSession(neo4j.session.WRITE, (session) => session.executeWrite((tx) => work(runnerOn(tx, rewarmer)))),
    async close() {
      rewarmer.stop();
      await Promise.all([driver.close(), exactDriver.close()]);
    },
  };
}

function runnerOn(target: Pick<ManagedTransaction, 'run'>, rewarmer: Rewarmer): Transaction {
  return {
    async run<Params, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]> {
      const text = `CYPHER 25 ${textFor(statement, params)}`;
      const { records } = await target.run(text, toBolt(params) as object);
      rewarmer.used(text, params as object);
      return records.map((record) => record.toObject() as Row);
    },
  };
}

/** The driver sends every JavaScript number as a float. Whole numbers are meant as integers, except in a vector. */
function toBolt(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? neo4j.int(value) : value;
  if (value === null || typeof value !== 'object') return value ?? null;
  if (ArrayBuffer.isView(value)) return Array.from(value as Float32Array);
  if (Array.isArray(value)) return value.map(toBolt);
  const map: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) map[key] = toBolt(item);
  return map;
}
