import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/base/errors.ts';
import { type Connection, type Database, isUnavailable, openDatabase, query } from '../../cypher/index.ts';

const serverVersion = query<object, { version: string }>('server/version');
const gdsVersion = query<object, { version: string }>('server/gds-version');

const FIRST_YEAR = 2026;

export interface Versions {
  neo4j: string;
  gds: string;
}

/** Refuses, with the reason, a server that Memtrail cannot use. One that is not up yet gets `patienceMs` to be. */
export async function checkServer(
  connection: Connection,
  { patienceMs = 0, signal }: { patienceMs?: number; signal?: AbortSignal } = {},
): Promise<Versions> {
  const database = openDatabase(connection);
  const deadline = Date.now() + patienceMs;
  try {
    for (;;) {
      try {
        return await readVersions(database, connection);
      } catch (error) {
        if (!isUnavailable(error) || Date.now() >= deadline) throw explain(error, connection);
        await sleep(250, undefined, { signal });
      }
    }
  } finally {
    await database.close();
  }
}

/** Aura is always current, though it calls itself 5.x. */
export function isRecentEnough(version: string): boolean {
  return Number.parseInt(version, 10) >= FIRST_YEAR || version.endsWith('-aura');
}

async function readVersions(database: Database, { uri, database: name }: Connection): Promise<Versions> {
  const session = database.driver.session({ database: name });
  const ask = async (text: string): Promise<string> => String((await session.run(text)).records[0]?.get('version'));
  try {
    const neo4j = await ask(serverVersion.text);
    if (!isRecentEnough(neo4j)) {
      throw unusable(
        `The Neo4j at ${uri} is version ${neo4j}. Memtrail needs ${FIRST_YEAR}.01 or later, the first that can ` +
          "filter inside a vector search, which keeps one space from crowding out another's results.",
      );
    }
    const gds = await ask(gdsVersion.text).catch((error: Error) => {
      if (isUnavailable(error)) throw error;
      throw unusable(
        `The Neo4j at ${uri} lacks Graph Data Science, which recall needs for PageRank. Install that plugin, and ` +
          `set dbms.security.procedures.unrestricted=gds.* (Neo4j said: ${error.message.split('\n')[0]})`,
      );
    });
    return { neo4j, gds };
  } finally {
    await session.close();
  }
}

function explain(error: unknown, { uri, username, database }: Connection): Refusal {
  if (error instanceof Refusal) return error;
  const { code = '', message } = error as Error & { code?: string };
  if (code.includes('.Security.')) {
    return unusable(`The Neo4j at ${uri} refused the user "${username}". Check NEO4J_USERNAME and NEO4J_PASSWORD.`);
  }
  if (code.endsWith('.DatabaseNotFound')) {
    return unusable(`The Neo4j at ${uri} has no database named "${database}". Check NEO4J_DATABASE.`);
  }
  const cause = message.split('Caused by: ').at(-1);
  return unusable(`No Neo4j is serving at ${uri}. Check that it runs, and the address in NEO4J_URI. (${cause})`);
}

function unusable(message: string): Refusal {
  return new Refusal('UNAVAILABLE', message);
}
