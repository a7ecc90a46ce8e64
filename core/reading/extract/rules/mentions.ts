/** Finds names by their capitals. */
import { CHATTER, isFunctionWord, wordSet } from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { isCalendarWord } from '../english/times.ts';
import { isAdverb, isContent, type Token, tokenise, wordAt } from '../english/tokens.ts';
import { roles } from '../relations.ts';
import type { Mention } from '../types.ts';

/** Small words that stand inside names. */
const CONNECTORS = wordSet('of the de del della di da do dos du des la le van von der den bin ibn al el y upon &');
/** With no name beside them, they name nobody. */
const RANKS = wordSet('king queen president duke earl baron baronet count lord lady sir mr mrs ms dr inc ltd jr sr tv');
const LONGEST = 12;

function isCapital(token: Token | undefined): token is Token {
  return token?.type === 'word' && token.proper && !token.when;
}

function isNationality(token: Token | undefined): boolean {
  return token?.classes.includes('adj.pertainym') ?? false;
}

/** The index after the name that starts at `start`: "Bank of America", "J. R. Hartley", "Studio 14". */
export function nameEnd(tokens: readonly Token[], start: number): number {
  let end = start + 1;
  while (end - start < LONGEST) {
    const [last, next] = [tokens[end - 1], tokens[end]];
    if (!last || !next) break;
    let after = end;
    const hyphen = /^[-–]$/.test(next.word) && last.end === next.start;
    if (next.word === '.' || hyphen || (next.word === "'s" && isCapital(tokens[end + 1]))) after += 1;
    else while (after < end + 2 && CONNECTORS.has(wordAt(tokens, after)) && !tokens[after]?.proper) after += 1;
    const numbered =
      /^\d{1,3}$/.test(next.word) &&
      !next.when &&
      last.type === 'word' &&
      !/^(?:years?|times|months?|days?)$/.test(wordAt(tokens, end + 1));
    const numeral =
      next.text === 'I' &&
      !tokens[end + 1]?.verb &&
      !isAdverb(tokens[end + 1]) &&
      !tokens[end + 1]?.tags.includes('MD');
    if (numbered || numeral) end += 1;
    else if (isCapital(tokens[after]) && !(after > end && isCalendarWord(wordAt(tokens, after)))) end = after + 1;
    else break;
  }
  // In "Ana Ruiz of Spanish band Lunas", the name ends before "of".
  const of = tokens.slice(start, end).findLastIndex((token) => token.word === 'of');
  return of > 0 && isNationality(tokens[end - 1]) && isContent(tokens[end]) ? start + of : end;
}

/** Whether a capital that opens a sentence starts a name. `seen` has the words that have one elsewhere. */
function opensName(sentence: Sentence, index: number, seen: ReadonlySet<string>): boolean {
  const { tokens } = sentence;
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (!token || token.when || !/^\p{Lu}/u.test(token.text)) return false;
  if (isFunctionWord(token.word) || isAdverb(token)) return next?.word === '.' && token.text.length === 1;
  if (seen.has(token.word)) return true;
  if (isCapital(next)) {
    const greets = /^(?:dear|thank|great|nice|good|happy|cool|awesome|sure)$/.test(token.word);
    return !greets && !/^(?:VB|UH|IN|RB)/.test(token.tags[0] ?? '') && !/^(?:ing|past)$/.test(token.verb?.form ?? '');
  }
  if (!sentence.english || token.tags.length > 0) return false;
  if (!token.known) return !/(.)\1\1|-\p{Ll}|(?:ing|ly)$/u.test(token.text);
  const personOrPlace = token.classes.includes('noun.person') || token.classes.includes('noun.location');
  return personOrPlace && !token.adjective && !token.verb && token.noun === token.word && !roles.has(token.word);
}

function isNoName(run: readonly Token[]): boolean {
  const [first] = run;
  if (!first || run.length > 1) return run.every((token) => token.adjective) && run.some(isNationality);
  const nationality = isNationality(first) || RANKS.has(first.word);
  const smallWord = first.text !== 'US' && (isFunctionWord(first.word) || CHATTER.has(first.word));
  return (
    nationality ||
    smallWord ||
    isCalendarWord(first.word) ||
    first.text.length < 2 ||
    first.word.includes('://') ||
    roles.has(first.word)
  );
}

/** The index after a title at `start`: the passage's own, or one in quotation marks. Null where there is none. */
function titleEnd(tokens: readonly Token[], start: number, title: readonly string[]): number | null {
  if (!/^[\p{Lu}\d]/u.test(tokens[start]?.text ?? '')) return null;
  if (title.length > 1 && title.every((word, index) => wordAt(tokens, start + index) === word)) {
    return Math.max(start + title.length, nameEnd(tokens, start));
  }
  if (!/^["“]$/.test(wordAt(tokens, start - 1))) return null;
  const ahead = tokens.slice(start, start + LONGEST);
  const length = ahead.findIndex((token) => token.type === 'mark');
  const words = ahead.slice(1, length);
  const cased = words.some((token) => token.proper) && words.every((token) => token.proper || !isContent(token));
  return cased && /^["”]$/.test(wordAt(ahead, length)) ? start + length : null;
}

/** A title's words, less what it has in brackets to tell it from a namesake. */
export function titleWords(title: string | null): string[] {
  return tokenise(title?.split(' (')[0] ?? '').map((token) => token.word);
}

/** The names of one sentence, as ranges of its tokens. */
export function namesIn(
  sentence: Sentence,
  seen: ReadonlySet<string>,
  title: readonly string[],
): [start: number, end: number][] {
  const { tokens } = sentence;
  const ranges: [number, number][] = [];
  for (let index = 0; index < tokens.length; index += 1) {
    const titled = titleEnd(tokens, index, title);
    if (titled === null && !isCapital(tokens[index]) && !opensName(sentence, index, seen)) continue;
    const end = titled ?? nameEnd(tokens, index);
    if (titled !== null || !isNoName(tokens.slice(index, end))) ranges.push([index, end]);
    index = end - 1;
  }
  return ranges;
}

export function capitalisedWords(sentences: readonly Sentence[], title: string | null): Set<string> {
  const words = sentences.flatMap(({ tokens }) => tokens.filter((token) => token.proper).map((token) => token.word));
  return new Set([...words, ...(title?.match(/\p{Lu}[\p{L}\p{M}]*/gu) ?? []).map((word) => word.toLowerCase())]);
}

export function mentionOf(text: string, tokens: readonly Token[]): Mention {
  const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
  return { name: text.slice(start, end).replace(/\s+/g, ' '), start, end };
}
