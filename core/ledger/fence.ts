/** What keeps a tenant's commits on one server while it moves. */
import { type Database, update } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import type { Head } from '../base/head.ts';
import { type Ledger, whileLocked } from './commit.ts';
import type { Folder } from './folder.ts';
import { readPlacement } from './placement.ts';

const FENCE = update<{ tenant: string }>('placement/fence');
const UNFENCE = update<{ tenant: string }>('placement/unfence');

export class Moving extends Refusal {
  constructor() {
    super('UNAVAILABLE', 'The tenant is being moved to another database. Try again shortly.');
  }
}

/** Takes the head away under its own lock, so that no commit can follow, whatever its process believes. */
export function fence(db: Database, tenant: string): Promise<Head> {
  return whileLocked(db, tenant, async (tx, head) => {
    await tx.run(FENCE, { tenant });
    return head;
  });
}

/** Does nothing unless the tenant is fenced. */
export async function unfence(db: Database, tenant: string): Promise<void> {
  await db.transact((tx) => tx.run(UNFENCE, { tenant }));
}

/**
 * The ledger of one server among several. It refuses to commit to a copy that has a head but is not the tenant's: one
 * that a move is still filling, or one that came back with a snapshot of the server.
 */
export function fenceCommits(ledger: Ledger, folder: Folder, server: string): Ledger {
  return {
    ...ledger,
    async commit(scope, command) {
      try {
        return await ledger.commit(scope, async (tx, at) => {
          if ((await readPlacement(folder, scope.tenant)).server !== server) throw new Moving();
          return command(tx, at);
        });
      } catch (error) {
        if (!lacksTenant(error)) throw error;
        const { server: home, copyOn } = await readPlacement(folder, scope.tenant);
        throw home !== server || copyOn ? new Moving() : error;
      }
    },
  };
}

/** How the core says that it finds no head. */
function lacksTenant(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'UNAUTHENTICATED';
}
