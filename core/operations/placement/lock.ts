/** Whatever changes where a tenant's copies are takes turns, across machines. */
import { update } from '../../../cypher/index.ts';
import type { Core } from '../../commands/core.ts';
import type { Servers } from '../../commands/servers.ts';
import { type Placement, readPlacement } from '../../ledger/placement.ts';

const LOCK = update<{ tenant: string }>('placement/lock');

/** Throws if the lock was lost with its connection. It is called before each step that cannot be taken back. */
export type StillHeld = () => Promise<unknown>;

/** The lock is an open transaction, so it ends with the process that holds it. */
export async function holdPlacement<Result>(
  { db }: Core,
  tenant: string,
  work: (stillHeld: StillHeld) => Promise<Result>,
): Promise<Result> {
  let working: Promise<Result> | undefined;
  try {
    await db.transact(async (tx) => {
      // The driver tries a transaction again, and the work must not be.
      if (working) return;
      await tx.run(LOCK, { tenant });
      working = work(() => tx.run(LOCK, { tenant }));
      await working.catch(() => undefined);
    });
  } catch (error) {
    if (!working) throw error;
  }
  return working!;
}

/** Holds the lock on the server where the tenant lives, which may change while it waits. */
export async function withPlacement<Result>(
  servers: Servers,
  tenant: string,
  work: (placement: Placement, stillHeld: StillHeld) => Promise<Result>,
): Promise<Result> {
  const { keyring } = servers.main;
  for (;;) {
    const { server } = await readPlacement(keyring, tenant);
    const done = await holdPlacement(servers.named(server), tenant, async (stillHeld) => {
      const placement = await readPlacement(keyring, tenant);
      return placement.server === server ? { result: await work(placement, stillHeld) } : null;
    });
    if (done) return done.result;
  }
}
