import type { Span } from '../../text/spans.ts';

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

/** Text with its secrets replaced by markers such as `[secret:password]`. */
export interface Redacted {
  text: string;
  /** The kind of each secret that was cut out, in order. */
  secrets: string[];
}

/** A sentence of a category or, for a contact category, the address or number alone. */
export interface Finding extends Span {
  category: Category;
}
