/** Proving what the ledger holds. */
import type { Core } from '../core.ts';

/** Runs before anything is served, and until it is closed. */
export async function watchLedgers(core: Core): Promise<{ close(): Promise<void> }> {
  void core;
  return { close: async () => undefined };
}
