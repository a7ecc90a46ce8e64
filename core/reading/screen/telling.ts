/** The words by which a text gives a category away, for finding where they are repeated. */
import type { Category } from '../../base/categories.ts';
import { termsOf } from '../../base/terms.ts';
import { DISCLOSURES, literally } from './matchers.ts';
import { all } from './phrases.ts';
import { readingOf } from './reading.ts';

const PATTERNS = DISCLOSURES.map((matcher) => ({
  matcher,
  patterns: [matcher.terms, matcher.foreign].map(({ source }) => new RegExp(source, 'g')),
}));
/** They are part of a name, as in "Crohn's disease", and name nothing alone. */
const GENERAL = new Set(termsOf('disease disorder syndrome condition illness problem issue diagnosed diagnosis'));

/** The search terms of each such name in a text: "Diagnosed with bipolar disorder" gives `[['bipolar']]`. */
export function tellingWords(text: string, categories: readonly Category[]): string[][] {
  const reading = readingOf(text);
  return PATTERNS.filter(({ matcher }) => categories.includes(matcher.rules.category))
    .flatMap(({ matcher, patterns }) => patterns.flatMap((pattern) => all(literally(matcher, reading), pattern)))
    .map(([name]) => termsOf(name.replaceAll('§', '')).filter((term) => !GENERAL.has(term)))
    .filter((terms) => terms.length > 0);
}
