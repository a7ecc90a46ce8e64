/** Makes a speaker's words stand alone: says who "I" and "she" are, and changes nothing else. */
import { AUXILIARIES, CHATTER, DETERMINERS, isFunctionWord, MODALS, wordSet } from '../english/function-words.ts';
import { thirdPerson } from '../english/lexicon.ts';
import { isAdverb, makeToken, skip, spelt, type Token, wordAt } from '../english/tokens.ts';
import { UNCHANGING } from '../english/verbs.ts';
import { roles } from '../relations.ts';
import { OWNER } from '../types.ts';
import type { Reading, Referent } from './finding.ts';

/** They open a remark, and say nothing of what it is about. */
const OPENERS = wordSet(`and or but so then also actually basically literally frankly seriously obviously personally
  unfortunately fortunately luckily sadly funnily interestingly additionally specifically similarly really`);
const CLOSERS =
  /(?:^| )(?:lol|lmao|a?(?:ha){2,}h?|hehe|btw|tbh|fyi|ngl|imo|though|tho|thanks|thx|please|pls|anyway|actually|honestly|by the way|you know|xx|and|but|or|but now)$/;

export function said(words: string): Token[] {
  return words.split(' ').map((word) => makeToken(word, word.toLowerCase(), -1 - word.length, 'word'));
}

/** The name that a fact's text gives someone: "User", "User's sister". */
export function shown({ name, shown: own }: Pick<Referent, 'name' | 'shown'>): string {
  return own ?? name.replace(new RegExp(`^${OWNER}(?=$|'s )`), 'User');
}

/** Less the small talk and marks around them. */
export function trimmed(tokens: readonly Token[]): Token[] {
  const isLoose = ({ type, word }: Token): boolean => type === 'mark' && !/^["“”‘’'`()[\]{}%°]$/.test(word);
  const opens = (token: Token): boolean =>
    isLoose(token) || (!token.proper && !token.when && (OPENERS.has(token.word) || CHATTER.has(token.word)));
  let start = skip(tokens, 0, opens);
  if (wordAt(tokens, start - 1) === 'no' && !/^(?:i|we|my|our|it|the)$/.test(wordAt(tokens, start))) start -= 1;
  let end = tokens.length;
  while (end > start) {
    const closer = CLOSERS.exec(spelt(tokens.slice(Math.max(start, end - 3), end)))?.[0].trim();
    if (isLoose(tokens[end - 1]!)) end -= 1;
    else if (closer) end -= closer.split(' ').length;
    else break;
  }
  return tokens.slice(start, end);
}

/** The form that a verb takes after a name, where it had another after "I". */
function agreeing(token: Token, past: boolean): string | null {
  const { word, verb, known, type } = token;
  if (word === 'am') return 'is';
  if (type !== 'word' || MODALS.has(word) || token.proper) return null;
  if (isFunctionWord(word) && !/^(?:have|do|like)$/.test(word)) return null;
  if ((UNCHANGING.has(word) && word !== 'put') || (past && /^(?:put|read)$/.test(word))) return null;
  const present = verb ? verb.form === 'base' : !/(?:ed|ing|s)$/.test(word) && (!known || token.noun !== null);
  return present ? thirdPerson(word) : null;
}

function isPerson(token: Token): boolean {
  return token.proper || roles.has(token.noun ?? token.word) || /^s?he$/.test(token.word);
}

export interface Wording {
  text: string;
  /** Those who stand in it for a pronoun. */
  resolved: Referent[];
}

/** `continuing` are verbs that go on with "I" as their subject: "sit" in "I knit and sit". */
export function standAlone(reading: Reading, tokens: readonly Token[], continuing: readonly Token[] = []): Wording {
  const self = shown(reading.self);
  const past = tokens.some(({ when, word }) => when?.side === 'past' || word === 'just' || word === 'already');
  const resolved: Referent[] = [];
  const seen = { self: false, several: false, other: false, subject: false };
  let [text, agrees, rewritten] = ['', false, false];

  function pronoun(token: Token, index: number): string | null {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    switch (token.word) {
      case 'i': {
        const numeral = before?.proper && !(next?.verb ?? (isAdverb(next) || AUXILIARIES.has(next?.word ?? '')));
        agrees = !numeral && !reading.paired.has(token);
        seen.subject ||= agrees && !seen.other;
        seen.self ||= !numeral;
        return numeral ? null : self;
      }
      case 'me':
        return self;
      case 'my':
      case 'our':
        return seen.subject && !seen.other ? 'their' : `${self}'s`;
      case 'mine':
      case 'ours':
        return DETERMINERS.has(before?.word ?? '') ? null : `${self}'s`;
      case 'myself':
        return seen.self ? 'themself' : self;
      case 'ourselves':
        return 'themselves';
      case 'we':
      case 'us': {
        const again = seen.several && !seen.other;
        seen.several = true;
        seen.subject ||= token.word === 'we' && !seen.other;
        return again ? (token.word === 'we' ? 'they' : 'them') : `${self} and others`;
      }
    }
    const meant = reading.meant.get(token);
    const introduced =
      meant &&
      (resolved.some(({ name }) => name === meant.name) ||
        (meant.type === 'person'
          ? seen.other
          : tokens.slice(0, index).some(({ start }) => start === meant.origin?.start && meant.origin.turn === null)));
    if (!meant || introduced) return null;
    resolved.push(meant);
    if (token.word === 'there')
      return `${/^(?:go|went|mov|fl[ye]|dr[io]v|travel|been)/.test(before?.word ?? '') ? 'to' : 'in'} ${shown(meant)}`;
    // One firm is "they" in speech, and "it" by its name.
    agrees = token.word === 'they' && meant.type === 'named';
    const owns =
      /^(?:his|their|its)$/.test(token.word) ||
      (token.word === 'her' && next?.type === 'word' && !isFunctionWord(next.word) && !next.when);
    return owns ? `${shown(meant)}'s` : shown(meant);
  }

  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const touches = before?.end === token.start && token.start > 0;
    const own = !reading.quoted.has(token) && !(token.proper && token.word === 'us');
    let words: string | null = null;
    agrees ||= continuing.includes(token);
    const waits = isAdverb(token) || token.when !== null || /^(?:no|kind|sort|of)$/.test(token.word);
    if (agrees && !waits) {
      words =
        token.word === 'use' && wordAt(tokens, index + 1) === 'to'
          ? 'used'
          : /^(?:are|were)$/.test(token.word)
            ? token.word === 'are'
              ? 'is'
              : 'was'
            : agreeing(token, past);
      agrees = false;
    }
    if (own) words ??= pronoun(token, index);
    const contracted = touches && rewritten && token.type === 'word';
    if (contracted && token.word === 'would' && tokens[index + 1]?.verb?.form === 'past') words = 'had';
    if (contracted) words ??= token.word === 'not' ? (/(?:is|has|does|was)$/.test(text) ? "n't" : 'not') : token.word;
    rewritten = words !== null;
    words ??=
      index > 0 && !token.proper && reading.opening.has(token) && token.tags.length > 0
        ? token.text.toLowerCase()
        : token.text;
    // The full stop before a closing quotation mark is not among the tokens.
    const closes = index === tokens.length - 1 && /^["”]$/.test(words);
    const joined =
      index === 0 || closes || (contracted ? /^(?:n't|'s)$/.test(words) : touches || /^[,;:)]$/.test(words));
    text += `${joined ? '' : ' '}${words}`;
    seen.other ||= isPerson(token) || resolved.length > 0;
  }
  // "iPhone" and "pnpm" keep their own case.
  const plain = tokens[0]?.known || !tokens[0] || tokens[0].start < 0 || isFunctionWord(tokens[0].word);
  return {
    text: plain && !text.startsWith(self) ? text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase()) : text,
    resolved,
  };
}
