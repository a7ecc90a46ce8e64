/** What an operator watches, over all the tenants of this keyring. */
import { query } from '../../../cypher/index.ts';
import { total } from '../../base/pages.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { purgeAlarm } from '../../queries/proof/store-files.ts';

export interface Vitals {
  jobs: { name: string; dueSince: Instant | null; waiting: number }[];
  reviews: { kind: string; open: number; since: Instant }[];
}

const VITALS = query<{ keyring: string; now: Instant }, Vitals>('jobs/vitals');
const PROJECTIONS = query<object, { count: number }>('jobs/count-projections');

export async function readVitals({
  db,
  keyring,
  now,
}: Core): Promise<Vitals & { projections: number; purgeBlocked: boolean }> {
  const [[vitals], projections, alarm] = await Promise.all([
    db.run(VITALS, { keyring: keyring.id, now: now() }),
    db.run(PROJECTIONS, {}),
    purgeAlarm(db),
  ]);
  return { ...vitals!, projections: total(projections), purgeBlocked: alarm !== null };
}
