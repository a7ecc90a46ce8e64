/** Groups tokens into tagged sentences, and sets aside what is quoted or is code. */
import posTagger from 'wink-pos-tagger';
import type { Instant } from '../../../base/vocabulary.ts';
import { restoreApostrophes } from './apostrophes.ts';
import { FOREIGN, isFunctionWord, MODALS, wordSet } from './function-words.ts';
import { markTimes } from './times.ts';
import { type Token, tokenise, wordAt } from './tokens.ts';

export interface Sentence {
  tokens: Token[];
  /** The marks that end it. */
  stop: string;
  english: boolean;
}

const tagger = posTagger();
const ABBREVIATIONS = wordSet('mr mrs ms dr prof st mt jr sr vs e.g i.e approx lt col gen capt rev');
const STOPS = wordSet('. ! ? 。 ！ ？ … \n');
const CLOSERS = new Map(
  Object.entries({ '"': '"”', '“': '”"', '„': '“”', '«': '»', '「': '」', '‘': "’'", "'": "'’", '`': '`' }),
);

/** The tokens inside quotation marks, code fences and lines quoted with ">". */
export function quotedTokens(tokens: readonly Token[]): Set<Token> {
  const quoted = new Set<Token>();
  let open: { closers: string; index: number } | null = null;
  const close = (end: number): void => {
    for (const token of tokens.slice((open?.index ?? end) + 1, end)) quoted.add(token);
    open = null;
  };
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'mark') continue;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const touches = before?.type !== 'mark' && before?.end === token.start;
    if (open?.closers.includes(token.word)) close(index);
    // A lone apostrophe, as in 'cause or '90s, quotes nothing.
    else if (open?.closers.includes("'") && token.word === '\n') open = null;
    else if (open) continue;
    else if (token.word === '>' && (!before || before.word === '\n')) open = { closers: '\n', index };
    else if (CLOSERS.has(token.word) && !touches && after) open = { closers: CLOSERS.get(token.word) ?? '', index };
  }
  if (!open?.closers.includes("'")) close(tokens.length);
  return quoted;
}

function endsSentence(tokens: readonly Token[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!token || !(STOPS.has(token.word) || token.word.startsWith('..'))) return false;
  if (token.word !== '.' || before?.end !== token.start) return true;
  if (ABBREVIATIONS.has(before.word)) return false;
  const initial = /^\p{Lu}(?:\.\p{Lu})*$/u.test(before.text) && before.text !== 'I';
  return (
    !initial ||
    !after ||
    (/^\p{Lu}/u.test(after.text) && after.text.length > 1 && isFunctionWord(after.word)) ||
    (after.text === 'I' && wordAt(tokens, index + 2) !== '.')
  );
}

function markCapitals(tokens: readonly Token[]): void {
  const words = tokens.filter((token) => token.type === 'word');
  const shouted = words.length > 1 && words.every((token) => !/\p{Ll}/u.test(token.text));
  let opening = true;
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'mark')
      opening ||=
        token.word === ':' || (/["“]/.test(token.word) && !tokens[index + 2]?.text.match(/^(?:\p{Lu}|["”])/u));
    if (token.type !== 'word') continue;
    // No question starts as "Will loves" does.
    const subject = MODALS.has(token.word) && /^(?:s|past)$/.test(tokens[index + 1]?.verb?.form ?? '');
    const capitals = /\p{Lu}/u.test(opening && !subject ? token.text.slice(1) : token.text);
    // "I LOVE it" is emphasis, where "US" and "IT" are names.
    const stressed =
      !/\p{Ll}/u.test(token.text) &&
      (token.tags.length > 0 || isFunctionWord(token.word)) &&
      !/^(?:us|it|[b-hj-z])$/.test(token.word);
    token.proper = capitals && !shouted && !stressed && token.word !== 'i';
    opening = false;
  }
}

function isEnglish(tokens: readonly Token[]): boolean {
  const plain = tokens.filter((token) => token.type === 'word' && !token.proper);
  const strange = plain.filter((token) => !token.known && !isFunctionWord(token.word)).length;
  const foreign = plain.filter((token) => FOREIGN.has(token.word)).length;
  const familiar = plain.filter((token) => isFunctionWord(token.word)).length;
  return foreign === 0
    ? strange < plain.length || plain.length < 2
    : (foreign < familiar && strange * 2 < plain.length) || strange === 0;
}

function sentenceOf(written: Token[], stop: string, at: Instant): Sentence {
  markCapitals(written);
  markTimes(written, at);
  const tokens = restoreApostrophes(written);
  const tagged = tagger.tag(
    tokens.map(({ type, text, word, proper }) => ({
      value: proper ? text : word,
      tag: type === 'mark' ? 'punctuation' : type,
    })),
  );
  for (const [index, token] of tokens.entries()) token.tag = tagged[index]?.pos ?? '';
  return { tokens, stop, english: isEnglish(tokens) };
}

export function sentencesOf(text: string, at: Instant): { sentences: Sentence[]; quoted: Set<Token> } {
  const tokens = tokenise(text);
  const groups: { tokens: Token[]; stop: string }[] = [{ tokens: [], stop: '' }];
  for (const [index, token] of tokens.entries()) {
    const last = groups.at(-1);
    if (!last) continue;
    if (endsSentence(tokens, index)) last.stop += token.word;
    else if (last.stop) groups.push({ tokens: [token], stop: '' });
    else last.tokens.push(token);
  }
  const sentences = groups
    .filter((group) => group.tokens.length > 0)
    .map((group) => sentenceOf(group.tokens, group.stop, at));
  return { sentences, quoted: quotedTokens(tokens) };
}
