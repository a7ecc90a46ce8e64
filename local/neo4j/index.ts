/** The Neo4j with GDS that Memtrail runs for itself, and the check that any other server will do. */
export { checkServer } from './check.ts';
export { readConnection } from './credentials.ts';
export { type ReplaceableNeo4j, startReplaceable, type Successor } from './replaceable.ts';
export type { OwnNeo4j } from './running.ts';
export { type Neo4jOptions, refuseIfRunning, startNeo4j } from './server.ts';
