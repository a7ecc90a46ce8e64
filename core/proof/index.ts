/** Proving what the ledger holds: verification, checkpoints and receipts. */
export { issueReceipt } from './receipt.ts';
export { keyIdOf } from './signed.ts';
export { type Verification, verifyLedger } from './verify.ts';
export { watchLedgers } from './watch.ts';
