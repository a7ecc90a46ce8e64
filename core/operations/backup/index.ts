/** The ledger outside its database: exports, backups and their restoring. */
export { type BackedUp, inspectBackup, type Lines, restoreBackup, type Restored } from './restore.ts';
export { writeLedger } from './write.ts';
