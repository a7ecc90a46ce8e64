/** Which Neo4j server each tenant lives on, and moving one to another. */
export { askEach, confirmPlace, findAnywhere, oneServer, type Servers, serversOf } from '../../commands/servers.ts';
export { fenceCommits, Moving } from '../../ledger/fence.ts';
export { DEFAULT_SERVER, readPlacement } from '../../ledger/placement.ts';
export { type Moved, moveTenant, settleMoves } from './move.ts';
export { eraseWherever, type PlacedTenant, placedTenants, placeTenant, restoreWherever } from './tenants.ts';
