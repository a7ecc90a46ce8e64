/** Groups tokens into tagged sentences, and sets aside what is quoted or is code. */
import posTagger from 'wink-pos-tagger';
import { sentenceSpans } from '../../../base/sentences.ts';
import type { Span } from '../../../base/spans.ts';
import { restoreApostrophes } from './apostrophes.ts';
import { FOREIGN, isFunctionWord, MODALS } from './function-words.ts';
import { type Clock, markTimes } from './times.ts';
import { type Token, tokenise } from './tokens.ts';

export interface Sentence {
  tokens: Token[];
  /** The marks that end it. */
  stop: string;
  english: boolean;
}

const tagger = posTagger();
const STOP = /^[.!?。！？…]+$/;
const LONGEST_IN_APOSTROPHES = 30;
const CLOSERS = new Map(
  Object.entries({ '"': '"”', '“': '”"', '„': '“”', '«': '»', '「': '」', '‘': "’'", "'": "'’", '`': '`' }),
);

/** The tokens inside quotation marks and backticks. */
export function quotedTokens(tokens: readonly Token[]): Set<Token> {
  const quoted = new Set<Token>();
  let open: { closers: string; index: number } | null = null;
  const close = (end: number): void => {
    for (const token of tokens.slice((open?.index ?? end) + 1, end)) quoted.add(token);
    open = null;
  };
  for (const [index, token] of tokens.entries()) {
    // A lone apostrophe, as in 'cause or '90s, quotes nothing.
    if (open?.closers.includes("'") && index - open.index > LONGEST_IN_APOSTROPHES) open = null;
    if (token.type !== 'mark') continue;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const touches = before?.type !== 'mark' && before?.end === token.start;
    if (open?.closers.includes(token.word)) close(index);
    else if (open) continue;
    else if (CLOSERS.has(token.word) && !touches && after) open = { closers: CLOSERS.get(token.word) ?? '', index };
  }
  if (!open?.closers.includes("'")) close(tokens.length);
  return quoted;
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
  if (/^(?:i|my|we|our)$/.test(tokens[0]?.word ?? '') && tokens[1]?.tags.length && !FOREIGN.has(tokens[1].word))
    return true;
  return foreign === 0
    ? strange < plain.length || plain.length < 2
    : (foreign < familiar && strange * 2 < plain.length) || strange === 0;
}

function sentenceOf(written: Token[], stop: string, clock: Clock): Sentence {
  markCapitals(written);
  markTimes(written, clock);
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

/** The sentences of a stretch of `text`. */
export function sentencesOf(text: string, clock: Clock, within: Span = { start: 0, end: text.length }): Sentence[] {
  const stretch = text.slice(within.start, within.end);
  return sentenceSpans(stretch).flatMap(({ start, end }) => {
    const tokens = tokenise(stretch.slice(start, end), within.start + start).filter(({ word }) => word !== '\n');
    // An emoji or a closing quotation mark may stand among the marks that end it.
    const closing = tokens.splice(tokens.findLastIndex(({ type }) => type !== 'mark') + 1);
    const stop = closing.flatMap(({ word }) => (STOP.test(word) ? [word] : [])).join('');
    const kept = [...tokens, ...closing.filter(({ word }) => !STOP.test(word))];
    return tokens.length > 0 ? [sentenceOf(kept, stop, clock)] : [];
  });
}
