/** What one recall may show, given its filter, its audience and its spaces' consents. Pure. */
import type { Scope } from '../access/index.ts';
import { barredFor } from '../consent/index.ts';
import { Refusal } from '../errors.ts';
import type { Consent, Memory } from '../ledger/index.ts';
import { mayRead, visibleText } from '../memories/index.ts';
import type { Policy } from '../policy/index.ts';
import type { Category } from '../policy/screen/index.ts';
import { type Instant, type MemoryStatus, SENSITIVITIES, type Sensitivity } from '../words.ts';

const RECALLABLE: readonly MemoryStatus[] = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED', 'QUARANTINED'];

export interface Asking {
  spaces: readonly string[];
  status: readonly MemoryStatus[] | null;
  audience: string | null;
  purposeKey: string | null;
}

export interface Allowance {
  /** Those that consent does not close altogether. */
  spaces: string[];
  statuses: MemoryStatus[];
  ceiling: Sensitivity;
  sensitivities: Sensitivity[];
  barred: { space: string; categories: Category[] }[];
  /** Whether the audience or a consent keeps back something that the caller could otherwise see. */
  restricted: boolean;
}

export function allowanceFor(
  scope: Scope,
  asking: Asking,
  policy: Policy,
  consents: readonly Consent[],
  now: Instant,
): Allowance {
  const { audience, purposeKey } = asking;
  const audiences = new Map(Object.entries(policy.audiences).map(([name, most]) => [name.toLowerCase(), most]));
  const ceiling = audience === null ? 'SENSITIVE' : audiences.get(audience.trim().toLowerCase());
  if (!ceiling)
    throw new Refusal('BAD_USER_INPUT', `The policy's audiences are: ${[...audiences.keys()].join(', ') || 'none'}.`);

  const open = asking.spaces.flatMap((space) => {
    const categories = barredFor(
      policy,
      consents.filter((consent) => consent.space === space),
      purposeKey,
      now,
    );
    return categories === 'all' ? [] : [{ space, categories }];
  });
  const barred = open.filter(({ categories }) => categories.length > 0);
  return {
    spaces: open.map(({ space }) => space),
    statuses: (asking.status ?? RECALLABLE.slice(0, 2)).filter(
      (status) => RECALLABLE.includes(status) && mayRead(scope, status),
    ),
    ceiling,
    sensitivities: SENSITIVITIES.slice(0, SENSITIVITIES.indexOf(ceiling) + 1),
    barred,
    restricted: ceiling !== 'SENSITIVE' || barred.length > 0,
  };
}

export function admits({ spaces, sensitivities, barred }: Allowance, memory: Memory): boolean {
  const { space, state, content } = memory;
  return (
    spaces.includes(space) &&
    sensitivities.includes(state.sensitivity) &&
    !barred.some(
      (bar) => bar.space === space && content?.categories.some((category) => bar.categories.includes(category)),
    ) &&
    Boolean(visibleText(memory))
  );
}
