/** What a space's consents allow. Pure. */
import type { Category } from '../base/categories.ts';
import type { Consent } from '../base/records.ts';
import type { Instant } from '../base/vocabulary.ts';
import type { Policy } from './file/index.ts';

export function stands({ state }: Consent, now: Instant): boolean {
  return state.state === 'GRANTED' && (state.expiresAt === null || now < state.expiresAt);
}

/** The categories for which consent was taken back and none stands: they are hidden everywhere, and not stored. */
export function refusedCategories(consents: readonly Consent[], now: Instant): Category[] {
  const standing = new Set(consents.filter((consent) => stands(consent, now)).map(({ content }) => content?.category));
  return [...new Set(consents.flatMap(({ content }) => content?.category ?? []))].filter(
    (category) => !standing.has(category),
  );
}

/**
 * What a recall for a purpose may not show of one space: some categories, or all of it. A recall that states no
 * purpose could be for any, so it meets every withdrawal and no grant.
 */
export function barredFor(
  policy: Policy,
  consents: readonly Consent[],
  purposeKey: string | null,
  now: Instant,
): Category[] | 'all' {
  const relevant = consents.filter(({ state }) => purposeKey === null || state.purposeKey === purposeKey);
  const categories = (standing: boolean): (Category | null)[] =>
    relevant.filter((consent) => stands(consent, now) === standing).map(({ content }) => content?.category ?? null);
  const withdrawn = categories(false);
  if (withdrawn.includes(null)) return 'all';
  const granted = purposeKey === null ? [] : categories(true);
  const lacking = granted.includes(null)
    ? []
    : policy.consent.required.filter((category) => !granted.includes(category));
  return [...new Set([...lacking, ...withdrawn.filter((category) => category !== null)])];
}

/** The policy, in which a category that a space refuses is blocked. */
export function withRefusals(policy: Policy, consents: readonly Consent[], now: Instant): Policy {
  const blocked = refusedCategories(consents, now).map((category) => [category, 'block']);
  return { ...policy, categories: { ...policy.categories, ...Object.fromEntries(blocked) } };
}
