/** Which Neo4j server each tenant lives on, and moving one to another. */
export { DEFAULT_SERVER, readPlacement } from './directory.ts';
export { fenceCommits, Moving } from './fence.ts';
export { type Moved, moveTenant, settleMoves } from './move.ts';
export { askEach, confirmPlace, findAnywhere, oneServer, type Servers, serversOf } from './servers.ts';
export { eraseWherever, type PlacedTenant, placedTenants, placeTenant, restoreWherever } from './tenants.ts';
