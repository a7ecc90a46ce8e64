/** What a tenant took in, recalled and spent on the language model, summed from its ledger. */
import { query } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import type { Instant } from '../words.ts';

const COUNTS = ['calls', 'inputTokens', 'outputTokens', 'tokensSaved', 'failures', 'sources', 'recalls'] as const;

export type UsageCounts = Record<(typeof COUNTS)[number], number>;

export interface UsageDay {
  day: string;
  counts: UsageCounts;
}

const BY_DAY = query<Reach & { since: Instant | null; until: Instant | null }, UsageDay>('usage/by-day');

export async function usage(
  core: Core,
  scope: Scope,
  { space, since = null, until = null }: { space?: string | null; since?: Instant | null; until?: Instant | null },
): Promise<{ total: UsageCounts; days: UsageDay[] }> {
  need(scope, 'ADMIN', 'AUDIT');
  if (since !== null && until !== null && until < since)
    throw new Refusal('BAD_USER_INPUT', '`until` is before `since`.');
  const days = await core.db.run(BY_DAY, { ...reachOf(core, scope, space), since, until });
  const sums = COUNTS.map((name) => [name, days.reduce((sum, { counts }) => sum + counts[name], 0)]);
  return { total: Object.fromEntries(sums) as UsageCounts, days };
}
