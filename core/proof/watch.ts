import type { Core } from '../core.ts';
import { witnessCommits } from './witness.ts';

/** Runs before anything is served, and until it is closed. */
export async function watchLedgers(core: Core): Promise<{ close(): Promise<void> }> {
  return witnessCommits(core);
}
