/** What one recall may show, given its filter, its audience and its spaces' consents. Pure. */
import type { Category } from '../base/categories.ts';
import { Refusal } from '../base/errors.ts';
import { isHeld, visibleText } from '../base/memory-text.ts';
import type { Consent, Memory } from '../base/records.ts';
import { can, type Scope } from '../base/scope.ts';
import { type Instant, type MemoryStatus, SENSITIVITIES, type Sensitivity } from '../base/vocabulary.ts';
import { barredFor } from '../policy/consent.ts';
import type { Policy } from '../policy/file/schema.ts';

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

export function mayRead(scope: Scope, status: MemoryStatus): boolean {
  return status !== 'WITHHELD' && can(scope, isHeld(status) ? 'REVIEW' : 'READ');
}
