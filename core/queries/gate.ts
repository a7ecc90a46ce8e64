/**
 * The one gate on what a caller may be shown, in a recall, a chat, a list, an export or an event. A memory's status and
 * the caller's rights always count. What goes to a model must also pass its audience and the space's consents. Pure.
 */
import type { Category } from '../base/categories.ts';
import { Refusal } from '../base/errors.ts';
import { visibleText } from '../base/memory-text.ts';
import type { Consent, Memory } from '../base/records.ts';
import { can, type Scope } from '../base/scope.ts';
import { type Instant, type MemoryStatus, SENSITIVITIES, type Sensitivity } from '../base/vocabulary.ts';
import { barredFor } from '../policy/consent.ts';
import type { Policy } from '../policy/file/schema.ts';

/** What policy has let in and nothing hides. Only these leave in an export, or show in the graph. */
export const ADMITTED = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'] as const;

/** With those that wait for a review. */
export const REVIEWABLE: readonly MemoryStatus[] = ['PENDING', 'QUARANTINED', ...ADMITTED];

const RECALLED_BY_DEFAULT: readonly MemoryStatus[] = ['ACTIVE', 'SUPERSEDED'];

export function isAdmitted(status: MemoryStatus | undefined): boolean {
  return ADMITTED.some((admitted) => admitted === status);
}

/** The statuses of the memories whose words the caller may read. */
export function readableBy(scope: Scope): MemoryStatus[] {
  return [...REVIEWABLE, 'UNDONE' as const].filter((status) => can(scope, isAdmitted(status) ? 'READ' : 'REVIEW'));
}

export function mayRead(scope: Scope, status: MemoryStatus): boolean {
  return readableBy(scope).includes(status);
}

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
    // Nothing that waits for approval or was undone reaches a model, whoever asks.
    statuses: (asking.status ?? RECALLED_BY_DEFAULT).filter(
      (status) => status !== 'PENDING' && status !== 'UNDONE' && mayRead(scope, status),
    ),
    ceiling,
    sensitivities: SENSITIVITIES.slice(0, SENSITIVITIES.indexOf(ceiling) + 1),
    barred,
    restricted: ceiling !== 'SENSITIVE' || barred.length > 0,
  };
}

export function admits({ spaces, statuses, sensitivities, barred }: Allowance, memory: Memory): boolean {
  const { space, state, content } = memory;
  return (
    spaces.includes(space) &&
    // A core fact goes into every context, whatever statuses a filter names.
    (statuses.includes(state.status) || (state.core && state.status === 'ACTIVE')) &&
    sensitivities.includes(state.sensitivity) &&
    !barred.some(
      (bar) => bar.space === space && content?.categories.some((category) => bar.categories.includes(category)),
    ) &&
    Boolean(visibleText(memory))
  );
}
