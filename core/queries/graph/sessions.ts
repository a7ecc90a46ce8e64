/** For Cypher that is not one of our files, and so needs the driver itself. */
import { Neo4jError, type Session, type SessionConfig } from 'neo4j-driver';
import { type Database, query } from '../../../cypher/index.ts';

const DATABASE_NAME = query<object, { name: string }>('graph/database-name');

export async function openSession(db: Database, config: SessionConfig = {}, driver = db.driver): Promise<Session> {
  const [database] = await db.run(DATABASE_NAME, {});
  return driver.session({ ...config, database: database?.name });
}

/** Inside a procedure or function, the timeout shows only in the message. */
export function isTimeout(error: unknown): boolean {
  return error instanceof Neo4jError && /TimedOut|not completed within the timeout/.test(error.code + error.message);
}
