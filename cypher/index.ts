/** Every query that Memtrail sends to Neo4j, one to a file, and the runner that sends them. */
export { type Connection, type Database, isUnavailable, openDatabase, type Runner } from './database.ts';
export { type Query, query } from './query.ts';
export { changeSchema, migrate } from './migrate.ts';
