import { RULES } from './categories/index.ts';
import { frameMatcher } from './frames.ts';
import { anywhere } from './phrases.ts';

const NOTHING = '(?!)';

/** Each category's rules, compiled. */
export const MATCHERS = RULES.map((rules) => ({
  rules,
  idioms: anywhere(rules.idioms, 'g'),
  framed: frameMatcher(rules),
  statements: anywhere(rules.statements),
  terms: anywhere(rules.terms),
  foreign: anywhere(rules.foreign),
  hints: anywhere(rules.hints),
  questions: anywhere(rules.questions ?? NOTHING),
  ordinary: anywhere(rules.ordinary ?? NOTHING),
  setting: anywhere(rules.setting ?? NOTHING),
  inSetting: anywhere(rules.inSetting ?? NOTHING),
}));
export type Matcher = (typeof MATCHERS)[number];

/** Those of the categories that reveal something about a person. */
export const DISCLOSURES = MATCHERS.filter(({ rules }) => rules.category !== 'injection');

/** A reading with the category's turns of phrase blanked, and every other word where it was. */
export function literally({ idioms }: Matcher, reading: string): string {
  return reading.replace(idioms, ({ length }) => '_'.repeat(length));
}

/** Whether a reading has one of the category's own words, in any language. */
export function names(matcher: Matcher, reading: string): boolean {
  const text = literally(matcher, reading);
  return matcher.terms.test(text) || matcher.foreign.test(text);
}

/** Whether a reading has any word that goes with the category. */
export function touches(matcher: Matcher, reading: string): boolean {
  const text = literally(matcher, reading);
  return names(matcher, reading) || matcher.hints.test(text) || matcher.inSetting.test(text);
}
