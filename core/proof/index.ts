/** Proving what the ledger holds: verification, checkpoints and receipts; and making the graph again from it. */

export { eraseTenant, receiptOfTenant } from './erase-tenant.ts';
export { rebuild } from './rebuild.ts';
export { issueReceipt } from './receipt.ts';
export { acceptLedger } from './recover.ts';
export { changeEmbedder, isOtherEmbedder, reindex } from './reindex.ts';
export { positionAt, replay, type Replayed } from './replay.ts';
export { keyIdOf } from './signed.ts';
export { openTenants, pickTenant, type StoredTenant } from './tenants.ts';
export { needSoundLedger, type Verification, verifyLedger } from './verify.ts';
export { watchLedgers } from './watch.ts';
