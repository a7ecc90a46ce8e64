/** The ledger outside its database: exports, backups and their restoring, and the copy that a purge makes. */
export { copyStore, tenantsToCopy } from './copy.ts';
export { type BackedUp, inspectBackup, type Lines, restoreBackup, type Restored } from './restore.ts';
export { writeLedger } from './write.ts';
