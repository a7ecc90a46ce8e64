/** What a tenant took in, recalled and spent on the language model, summed from its ledger. */
import { query } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import { need, type Scope } from '../base/scope.ts';
import type { Instant } from '../base/vocabulary.ts';
import { type Reach, reachOf } from './spaces.ts';
import type { Store } from './store.ts';

const COUNTS = ['calls', 'inputTokens', 'outputTokens', 'tokensSaved', 'failures', 'sources', 'recalls'] as const;

export type UsageCounts = Record<(typeof COUNTS)[number], number>;

export interface UsageDay {
  day: string;
  counts: UsageCounts;
}

const BY_DAY = query<Reach & { since: Instant | null; until: Instant | null }, UsageDay>('usage/by-day');

export async function usage(
  store: Store,
  scope: Scope,
  { space, since = null, until = null }: { space?: string | null; since?: Instant | null; until?: Instant | null },
): Promise<{ total: UsageCounts; days: UsageDay[] }> {
  need(scope, 'ADMIN', 'AUDIT');
  if (since !== null && until !== null && until < since)
    throw new Refusal('BAD_USER_INPUT', '`until` is before `since`.');
  const days = await store.db.run(BY_DAY, { ...reachOf(store, scope, space), since, until });
  const sums = COUNTS.map((name) => [name, days.reduce((sum, { counts }) => sum + counts[name], 0)]);
  return { total: Object.fromEntries(sums) as UsageCounts, days };
}
