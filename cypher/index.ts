/** Every query that Memtrail sends to Neo4j, one to a file, and the runner that sends them. */
export {
  type Connection,
  type Database,
  isOutOfMemory,
  isUnavailable,
  openDatabase,
  type Runner,
  type Transaction,
} from './database.ts';
export { type Query, query, type Statement, type Update, update } from './query.ts';
export { changeSchema, migrate } from './migrate.ts';
