import { fold } from './fold.ts';

/** A letter or digit of a script that puts spaces between words. */
const LETTER = '[a-z0-9\\u00c0-\\u060b\\u0620-\\u06d3\\u0900-\\u0963]';
const EDGE = `(?!(?<=${LETTER})${LETTER})`;

/**
 * The source of a regular expression, written as lines of alternatives in lower case. `~` stands for a word's
 * ending, ` … ` for up to four words, and `…` without spaces for up to eight characters. All are bounded, so
 * that matching stays linear.
 */
export function phrases(strings: TemplateStringsArray, ...parts: string[]): string {
  const lines = String.raw(strings, ...parts)
    .trim()
    .replace(/\n\s*/g, '|')
    .replaceAll(' … ', '(?: [^ ]{1,30}){0,4}? ')
    .replaceAll('…', '.{0,8}?')
    .replaceAll('~', `${LETTER}{0,12}`);
  return `(?:${fold(lines).text})`;
}

/** Finds `source` as whole words, where the script has words. */
export function anywhere(source: string, flags = ''): RegExp {
  return new RegExp(`${EDGE}(?! )${source}${EDGE}`, flags);
}

/** Matches a text that is `source` and nothing else. */
export function exactly(source: string): RegExp {
  return new RegExp(`^${source}$`, 'i');
}

/** Finds `source` only at the pattern's `lastIndex`, and up to the end of a word. */
export function startingAt(source: string): RegExp {
  return new RegExp(`${source}${EDGE}`, 'y');
}

/** As `matchAll`, which copies its pattern on every call: that would cost more than searching a short text. */
export function all(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found.push(match);
  return found;
}
