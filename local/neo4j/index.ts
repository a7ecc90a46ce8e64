/** The Neo4j with GDS that Memtrail runs for itself, and the check that any other server will do. */
export { checkServer } from './check.ts';
export { readConnection } from './credentials.ts';
export { type Neo4jOptions, type OwnNeo4j, refuseIfRunning, startNeo4j } from './server.ts';
export { replaceData, stagingDir } from './replace.ts';
