/** Matches a verb and the words after it against the vocabulary's wordings. */
import { type Wording, wordingOf } from '../vocabulary.ts';
import { ARTICLES, POSSESSIVES, wordSet } from './function-words.ts';
import { isAdverb, looksNamed, type Token } from './tokens.ts';

export interface Match extends Wording {
  words: string;
  /** Where the object starts. */
  next: number;
}

/** Words that colour a wording without changing it: "a huge fan of", "moved back to". */
const COLOUR =
  wordSet(`new big huge massive great lifelong proud keen avid real total bit little severe mild bad serious
  slight remote main day deathly dead over down up here there`);
const LONGEST = 12;

/** The longest wording that starts with `lemma` and goes on at `start`. */
export function matchWording(lemma: string, tokens: readonly Token[], start: number): Match | null {
  let best: Match | null = null;
  const attempt = (words: string, next: number): void => {
    const object = tokens[next]?.word === 'the' ? tokens[next + 1] : tokens[next];
    const found =
      (looksNamed(object) || (object?.tags.length === 0 && object.classes.includes('noun.location'))
        ? wordingOf(`${words} @`)
        : undefined) ??
      (object?.word.endsWith('ing') ? wordingOf(`${words} #`) : undefined) ??
      wordingOf(words);
    if (found) best = { ...found, words, next };
  };
  let readings = [lemma];
  attempt(lemma, start);
  for (const [offset, token] of tokens.slice(start, start + LONGEST).entries()) {
    if (token.type === 'mark' || (token.proper && !token.when)) break;
    if (token.when || ARTICLES.has(token.word) || POSSESSIVES.has(token.word)) continue;
    const word = token.tags.includes('NNS') ? (token.noun ?? token.word) : token.word;
    const longer = readings.map((words) => `${words} ${word}`);
    for (const words of longer) attempt(words, start + offset + 1);
    readings = (COLOUR.has(word) || isAdverb(token) ? [...readings, ...longer] : longer).slice(0, 4);
  }
  return best;
}
