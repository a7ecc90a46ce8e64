/** What the ledgers and the store are told of a purge. */
import { update } from '../../../cypher/index.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { recordEvents } from '../../commands/execute.ts';
import { Refusal } from '../../base/errors.ts';
import { noteTenantPurged } from '../proof/erase-tenant.ts';
import { owedErasures } from '../../queries/proof/store-files.ts';
import type { Copied } from './ledgers.ts';

const CLEAR_REMAINS = update<{ ids: string[] }>('purge/clear-remains');
const SET_ALARM = update<{ alarm: string | null }>('purge/set-alarm');

/**
 * Only once the old files are deleted. `remains` are those that were noted before the copy began. What a crash keeps
 * from being recorded is still owed, and gets another purge.
 */
export async function recordPurge(
  core: Core,
  copied: ReadonlyMap<string, Copied>,
  remains: readonly { id: string; tenant: string }[],
): Promise<void> {
  await setPurgeAlarm(core, null);
  const covered = new Map<string, number>();
  for (const { tenant, position } of await owedErasures(core, null)) {
    const upTo = copied.get(tenant)?.cleanUpTo ?? 0;
    if (position <= upTo) covered.set(tenant, upTo);
  }
  for (const [tenant, upTo] of covered) {
    await recordEvents(core, trustedScope(tenant, 'operator'), {
      type: 'store.purged',
      space: null,
      data: { upTo },
    }).catch((error: unknown) => {
      // It has been erased or moved since.
      if (!(error instanceof Refusal)) throw error;
    });
  }
  for (const { tenant } of remains) if (!copied.has(tenant)) await noteTenantPurged(core, tenant);
  await core.db.transact((tx) => tx.run(CLEAR_REMAINS, { ids: remains.map(({ id }) => id) }));
}

export async function setPurgeAlarm({ db }: Core, alarm: string | null): Promise<void> {
  await db.transact((tx) => tx.run(SET_ALARM, { alarm }));
}
