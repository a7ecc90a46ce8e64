/** The kinds of sensitive words that screening finds, and that a policy treats. */
import type { Span } from './spans.ts';
import type { Sensitivity } from './vocabulary.ts';

export const SENSITIVE_CATEGORIES = [
  'health',
  'sexuality',
  'religion',
  'politics',
  'immigration',
  'criminal',
  'money',
] as const;

export const CONTACT_CATEGORIES = ['email', 'phone', 'address'] as const;

export const CATEGORIES = [...SENSITIVE_CATEGORIES, ...CONTACT_CATEGORIES, 'injection'] as const;
export type Category = (typeof CATEGORIES)[number];

/** A sentence of a category or, for a contact category, the address or number alone. */
export interface Finding extends Span {
  category: Category;
}

export function sensitivityOf(categories: readonly Category[]): Sensitivity {
  const any = (group: readonly Category[]): boolean => categories.some((category) => group.includes(category));
  return any(SENSITIVE_CATEGORIES) ? 'SENSITIVE' : any(CONTACT_CATEGORIES) ? 'PERSONAL' : 'NORMAL';
}

export function categoriesOf(findings: readonly { category: Category }[]): Category[] {
  return [...new Set(findings.map(({ category }) => category))].sort();
}
