/** Finds where a text has a given name, and tells a name from the everyday word that is spelt like it. */
import type { Span } from '../base/spans.ts';
import { type Word, wordsIn } from '../base/word-spans.ts';
import { evenOut, unaccented } from '../base/words.ts';
import {
  AUXILIARIES,
  DETERMINERS,
  isFunctionWord,
  POSSESSIVES,
  PREPOSITIONS,
  PRONOUNS,
  wordSet,
} from './extract/english/function-words.ts';
import { lookUp } from './extract/english/lexicon.ts';

export interface Naming extends Span {
  /** False where the words around it leave open whether it is the name. */
  sure: boolean;
}

type Verdict = 'name' | 'doubtful' | 'word';

const MONTHS_THAT_ARE_NAMES = wordSet('april may june august');
const BEFORE_A_MONTH = wordSet('in since until till during last next this early late mid of through');
const ADDRESSING = wordSet('tell told ask asked call called meet met ping cc thanks thank hi hey dear named');
/** What may stand between the words of a name, besides what it was given with: "Jean-Luc", "priya.sharma". */
const JOINT = /^(?:[^\S\n]{0,8}\n?[^\S\n]{0,8}|[-‐‑._])$/;

/** The words of a name as they are compared. */
export function nameWords(name: string): string[] {
  return partsOf(name).map(({ folded }) => folded);
}

/** Gives the places in a text, in order. A possessive counts; a longer word, as Priyanka is for Priya, does not. */
export function nameFinder(name: string): (text: string) => Naming[] {
  const bare = name.replace(/^(?:the|an?) (?=\S)/i, '');
  const parts = partsOf(bare);
  const wanted = parts.map(({ folded }) => folded);
  if (wanted.length === 0) return () => [];
  // A thing that was named in lower case, such as "rowing", is meant wherever the word is.
  const isProper = /\p{Lu}/u.test(name) || wanted.every(isFunctionWord);
  const ambiguous = isProper && wanted.every(isEveryday);
  const gaps = gapsOf(bare, parts);

  return (text) => {
    if (!unaccented(text).includes(wanted[0]!)) return [];
    const words = partsOf(text);
    return words.flatMap((first, at) => {
      const run = first.folded === wanted[0] ? words.slice(at, at + wanted.length) : [];
      if (run.length < wanted.length || !run.every(({ folded }, i) => folded === wanted[i])) return [];
      const joined = (gap: string, i: number): boolean => JOINT.test(gap) || evenOut(gap) === evenOut(gaps[i]!);
      if (!gapsOf(text, run).every(joined)) return [];
      const verdict = ambiguous ? judge(text, words, at, run) : 'name';
      return verdict === 'word' ? [] : [{ start: first.start, end: run.at(-1)!.end, sure: verdict === 'name' }];
    });
  };
}

/** Whether it is also a word of everyday English: Will, Rose, Mark, May. */
export function isEveryday(word: string): boolean {
  return (
    isFunctionWord(word) || MONTHS_THAT_ARE_NAMES.has(word) || lookUp(word).tags.some((tag) => !tag.startsWith('NNP'))
  );
}

function gapsOf(text: string, words: readonly Word[]): string[] {
  return words.slice(1).map(({ start }, index) => text.slice(words[index]!.end, start));
}

/** A text's words, each less its clitic: "Will's" is "Will". */
function partsOf(text: string): Word[] {
  return wordsIn(text).map((word) => {
    const [clitic = ''] = /'(?:s|ll|d)$/.exec(word.folded) ?? [];
    return { ...word, end: word.end - clitic.length, folded: word.folded.slice(0, word.folded.length - clitic.length) };
  });
}

/** For a name whose words are all everyday ones. Capitals decide, and the neighbours where capitals say nothing. */
function judge(text: string, words: readonly Word[], at: number, run: readonly Word[]): Verdict {
  const [first, last] = [run[0]!, run.at(-1)!];
  const [previous, next] = [words[at - 1], words[at + run.length]];
  const before = text.slice(previous?.end ?? 0, first.start);
  const after = text.slice(last.end, next?.start);
  const earlier = /^ +$/.test(before) ? (previous?.folded ?? '') : '';
  const later = /^ +$/.test(after) ? (next?.folded ?? '') : '';
  const isCapital = (word: Word | undefined): boolean =>
    Boolean(word && /^\p{Lu}/u.test(text.slice(word.start, word.end)));

  if (run.length > 1)
    return run.every((word) => isCapital(word) || isFunctionWord(word.folded)) && run.some(isCapital)
      ? 'name'
      : 'doubtful';
  if (
    MONTHS_THAT_ARE_NAMES.has(first.folded) &&
    (BEFORE_A_MONTH.has(earlier) || /^\d/.test(earlier) || /^\d/.test(later))
  ) {
    return 'word';
  }

  const determined = DETERMINERS.has(earlier) || POSSESSIVES.has(earlier);
  const possessive = /^['’]/.test(after);
  const acts = !determined && !PRONOUNS.has(earlier) && (possessive || isFinite(later));
  const opens = !previous || /[.!?:\n"“•*]/.test(before);
  if (!isCapital(first)) {
    const governed = PREPOSITIONS.has(earlier) && earlier !== 'to' && !isBaseVerb(later);
    const modal = AUXILIARIES.has(first.folded) && earlier !== '' && isBaseVerb(later);
    return !modal && (acts || governed || (ADDRESSING.has(earlier) && !isBaseVerb(later))) ? 'doubtful' : 'word';
  }

  if (words.length === 1) return 'name';
  if (!opens && !capitalisesAll(text, words, at)) return 'name';
  const asks = AUXILIARIES.has(first.folded) && /^[^.!\n]{0,300}\?/.test(text.slice(last.end, last.end + 301));
  if (opens && asks && later !== '' && later !== 'and' && (isCapital(next) || !acts)) return 'word';
  if (opens && (acts || later === 'and' || /^[,:]/.test(after))) return 'name';
  if (!opens)
    return possessive || (PREPOSITIONS.has(earlier) && !isBaseVerb(later))
      ? 'name'
      : isBaseVerb(later) || determined
        ? 'word'
        : 'doubtful';
  const commands = PRONOUNS.has(later.split("'")[0]!) || DETERMINERS.has(later) || POSSESSIVES.has(later);
  if (commands || (AUXILIARIES.has(first.folded) && isBaseVerb(later))) return 'word';
  return isCapital(next) && later !== '' && !isEveryday(later) ? 'name' : 'doubtful';
}

/** Whether a sentence's subject could stand before it. */
function isFinite(word: string): boolean {
  const { tags } = lookUp(word);
  return (
    /^(?:is|was|has|had|does|did|isn't|wasn't|hasn't|doesn't|didn't|can't|won't)$/.test(word) ||
    /^(?:VB[DN]|MD)$/.test(tags[0] ?? '') ||
    (word.endsWith('s') && tags.includes('VBZ'))
  );
}

function isBaseVerb(word: string): boolean {
  return word === 'not' || /^VBP?$/.test(lookUp(word).tags[0] ?? '') || lookUp(word).verb?.form === 'base';
}

/** Whether its line is a heading or a shout, in which a capital marks no name. */
function capitalisesAll(text: string, words: readonly Word[], at: number): boolean {
  const own = words[at]!;
  const isPlain = (word: string): boolean =>
    isEveryday(word) || (lookUp(word).known && !lookUp(word).classes.some((name) => /person|location/.test(name)));
  const line = words
    .slice(Math.max(0, at - 6), at + 7)
    .filter(({ start, end }) => !text.slice(Math.min(end, own.start), Math.max(start, own.end)).includes('\n'));
  const others = line.filter((word) => word !== own && isPlain(word.folded));
  const capitals = others.filter(({ start }) => /\p{Lu}/u.test(text[start]!));
  const content = others.filter(({ folded }) => !isFunctionWord(folded));
  return capitals.length >= 2 && content.length > 0 && content.every((word) => capitals.includes(word));
}

/**
 * A pattern for Cypher that lets through every text that could have one of these words or runs of digits, so that few
 * need be fetched. Whatever has a letter that may fold to another is let through, and judged here.
 */
export function sieveFor(words: readonly string[], numbers: readonly string[] = []): string {
  const foldable = String.raw`[\p{IsLatin}\p{M}\p{Nd}\xAD\x{1D400}-\x{1D7FF}&&[^\x00-\x7f]]`;
  const plain = words.map((word) => /^[a-z\d]+|^\p{sc=Han}$/u.exec(word)?.[0] ?? String.raw`[^\x00-\x7f]`);
  const spaced = numbers.map((digits) => [...digits].join(String.raw`\D{0,3}`));
  return `(?is).*(?:${[...new Set([...plain, ...spaced]), foldable].join('|')}).*`;
}
