/** The ledger: the one order of everything that happens to a tenant, and the graph that is drawn from it. */
export { type Command, createLedger, type Ledger, type Moment, readSettledHead } from './commit.ts';
export { type Change, type Draft, erase, put, remove, revised } from './events.ts';
export { canonicalJson, newId, sha256 } from './ids.ts';
export { Journal } from './journal.ts';
export { type Keyring, openKeyring } from './keyring.ts';
export { findRecords, load, loadNamed, lookAt, readHead } from './load.ts';
export { fromProperties, type NodeRow, type Properties, recordsIn } from './nodes.ts';
export type * from './records.ts';
