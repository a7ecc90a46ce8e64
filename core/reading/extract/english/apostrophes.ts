/** Puts back apostrophes that were not typed, and tells "'s" for "is" from the possessive. */
import { roles } from '../relations.ts';
import {
  AUXILIARIES,
  COORDINATORS,
  DETERMINERS,
  POSSESSIVES,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  wordSet,
} from './function-words.ts';
import { isAdverb, isContent, makeToken, skip, type Token, wordAt } from './tokens.ts';

const BEFORE_A_VERB = new Map(Object.entries({ ill: ['i', 'will'], id: ['i', 'would'], lets: ['let', 'us'] }));
const PREDICATES = wordSet('called named allergic based born got been not');

function split(token: Token, head: string, tail: string): Token[] {
  const first = { ...makeToken(token.text.slice(0, head.length), head, token.start, 'word'), proper: token.proper };
  return [first, makeToken(token.text.slice(head.length), tail, first.end, 'word')];
}

function restore(tokens: readonly Token[], index: number, token: Token): Token[] {
  const [before, next] = [tokens[index - 1], tokens[index + 1]];
  const opens =
    !before ||
    before.type === 'mark' ||
    COORDINATORS.has(before.word) ||
    !(isContent(before) || POSSESSIVES.has(before.word) || DETERMINERS.has(before.word));
  const [head, tail] = BEFORE_A_VERB.get(token.word) ?? [];
  if (head && tail && opens && (next?.verb?.form === 'base' || isAdverb(next))) return split(token, head, tail);
  if (token.word === 'its' && opens && !isContent(next)) return split(token, 'it', 'is');
  if (before?.word !== 'my' || !next || !token.word.endsWith('s')) return [token];
  const singular = token.word.slice(0, -1);
  if (singular === 'name' && isContent(next)) return split(token, singular, "'s");
  const owns = /^(?:name|birthday|favourite|an?)$/.test(next.word) || PREDICATES.has(next.word) || roles.has(next.word);
  return roles.has(singular) && owns ? split(token, singular, "'s") : [token];
}

function standsForIs(tokens: readonly Token[], index: number): boolean {
  const [owner, next] = [wordAt(tokens, index - 1), tokens[index + 1]];
  if (PRONOUNS.has(owner) || QUESTION_WORDS.has(owner) || owner === 'that') return true;
  if (!next || next.type === 'mark') return false;
  // Only a subject takes "'s" for "is": in "I work at Dino's in town" it is part of the name.
  const lead = tokens
    .slice(Math.max(0, index - 6), index)
    .findLast((token) => !isContent(token) && token.word !== "'s");
  if (lead && (PREPOSITIONS.has(lead.word) || PRONOUNS.has(lead.word) || AUXILIARIES.has(lead.word))) return false;
  if (PREDICATES.has(next.word) || DETERMINERS.has(next.word) || POSSESSIVES.has(next.word)) return true;
  if (PREPOSITIONS.has(next.word) || isAdverb(next) || next.when) return true;
  if (roles.has(next.word) || !isContent(next)) return false;
  const ahead = tokens.slice(index + 2, index + 8);
  const end = skip(ahead, 0, (token) => isContent(token) || isAdverb(token));
  const verbFollows =
    AUXILIARIES.has(wordAt(ahead, end)) ||
    wordAt(ahead, end) === "'s" ||
    ahead
      .slice(0, end)
      .some((token, at) => !token.proper && at < ahead.length - 1 && /^(?:s|past)$/.test(token.verb?.form ?? ''));
  if (verbFollows || (next.tags.includes('NNS') && !next.proper)) return false;
  return (
    owner === 'name' ||
    owner === 'birthday' ||
    lead?.word === 'my' ||
    next.adjective ||
    /^(?:ing|past)$/.test(next.verb?.form ?? '')
  );
}

export function restoreApostrophes(written: readonly Token[]): Token[] {
  const tokens = written.flatMap((token, index) => restore(written, index, token));
  for (const [index, token] of tokens.entries()) {
    if (token.word !== "'s" || !standsForIs(tokens, index)) continue;
    const verb = tokens.slice(index + 1, index + 4).find((next) => !isAdverb(next) && next.word !== 'not');
    const passive =
      /^(?:called|named|based|born|married|engaged|divorced|retired|employed|obsessed|scared|terrified|interested|known|located)$/;
    const word = verb?.verb?.form === 'past' && !verb.proper && !passive.test(verb.word) ? 'has' : 'is';
    tokens[index] = makeToken(token.text, word, token.start, 'word');
  }
  return tokens;
}
