/** Gives each item of a list a clause of its own: "I like tea and jazz" is "I like tea" and "I like jazz". */
import { covers, overlaps, type Span } from '../../../base/spans.ts';
import { AUXILIARIES, PREPOSITIONS, PRONOUNS, QUESTION_WORDS } from '../english/function-words.ts';
import { isName, type Phrase, readList, readPhrase } from '../english/phrases.ts';
import { isAdverb, isContent, skip, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import { REPORTING, type VerbGroup } from '../english/verbs.ts';
import { matchWording } from '../english/wordings.ts';
import type { Placed } from './finding.ts';
import { TALK } from './word-classes.ts';
import { said } from './wording.ts';

export interface Item {
  tokens: Token[];
  found: Placed[];
  focus: Span;
}

const JOINT = /^(?:,|and|or|nor|&|plus|but|not|also|then|as|well|rather|than|instead|except|neither|both)$/;
/** One thing with a name in two parts. */
const PAIRS =
  /\b(?:mac|macaroni) and cheese|fish and chips|rock and roll|salt and vinegar|gin and tonic|black and white|arts and crafts|track and field|butter and jelly|bed and breakfast|research and development/;

/** "I like" as "I do not like", for an item that the list sets apart. */
function denying(lead: readonly Token[], verb: VerbGroup): Token[] | null {
  const at = lead.indexOf(verb.token);
  if (at < 0 || verb.negated || verb.tense !== 'present' || verb.progressive || verb.modal) return null;
  const denial =
    verb.lemma === 'be'
      ? [verb.token, ...said('not')]
      : said(`${verb.token.verb?.form === 's' ? 'does' : 'do'} not ${verb.lemma}`);
  return [...lead.slice(0, at), ...denial, ...lead.slice(at + 1)];
}

/** Whether the words after the last item bear on them all, as "at night" does and "in the park" may not. */
function isShared(tail: readonly Token[], phrases: readonly Phrase[]): boolean {
  const [first] = tail;
  if (!first || first.when || first.type === 'mark' || !PREPOSITIONS.has(first.word)) return true;
  if (/^(?:for|before|after|during|except|until|since)$/.test(first.word) || phrases.every(isName)) return true;
  const kind = ({ head }: Phrase): string =>
    head.verb?.form === 'ing'
      ? 'activity'
      : head.classes.includes('noun.food')
        ? 'food'
        : (head.classes.find((name) => name.startsWith('noun')) ?? '');
  return new Set(phrases.map(kind)).size === 1;
}

/** Null where the clause has no list, or one that can't be taken apart without changing what it says. */
export function itemsOf(
  tokens: readonly Token[],
  clause: readonly Token[],
  verb: VerbGroup,
  found: readonly Placed[],
): Item[] | null {
  const listed = matchWording(verb.lemma, clause, verb.next)?.next;
  const object =
    listed ??
    skip(
      clause,
      verb.next,
      (token) => isAdverb(token) || token.when !== null || /^(?:to|for|with|in|on|at)$/.test(token.word),
    );
  const from = tokens.indexOf(clause[object]!);
  const phrases = from < 0 ? [] : readList(tokens, from);
  const last = phrases.at(-1);
  if (!last || phrases.length < 2 || PAIRS.test(spelt(tokens.slice(from, last.next)))) return null;

  let start = skip(tokens, from, ({ word }) => /^(?:neither|both)$/.test(word));
  const items = phrases.map((phrase) => {
    const named = /^(?:called|named)$/.test(wordAt(tokens, phrase.next)) ? readPhrase(tokens, phrase.next + 1) : null;
    const next = (named ?? phrase).next;
    const end = phrase === last ? next : skip(tokens, next, ({ word }) => !JOINT.test(word));
    const own = tokens.slice(start, end);
    start = skip(tokens, end, ({ word }) => JOINT.test(word) || (PREPOSITIONS.has(word) && word !== 'to'));
    const focus = spanOf(own);
    return { phrase, own, end, focus, found: found.filter(({ object: value }) => covers(focus, value)) };
  });
  const tail = tokens.slice(items.at(-1)?.end);
  const whole = found.some(({ object: value }) => items.filter(({ focus }) => overlaps(focus, value)).length > 1);
  const indexed = items.filter((item) => item.found.length > 0).length;
  const plain =
    found.length === 0 &&
    verb.lemma !== 'be' &&
    // What is not indexed is taken apart only where it is the speaker's own habit, whose items stand alone.
    verb.tense === 'present' &&
    !verb.modal &&
    !REPORTING.has(verb.lemma) &&
    /^(?:i|we)$/.test(tokens.slice(0, from).findLast(({ word }) => PRONOUNS.has(word))?.word ?? '') &&
    phrases.every(({ head }) => head.proper || /^NN/.test(head.tags[0] ?? 'NN'));
  // In "simple, small tools" and "no cats or dogs", some words belong to more than one item.
  const [next] = tail;
  const entangled =
    tokens.some(({ word }) => word === '(' || word === 'there') ||
    phrases.some(
      ({ head, determiner }, at) =>
        (!head.proper && ((head.verb?.form === 'past' && !head.noun) || TALK.has(head.word))) ||
        (at > 0 && determiner === '' && !head.proper && /^(?:the|my|our|his|her)$/.test(phrases[0]?.determiner ?? '')),
    ) ||
    (/^(?:and|or|,)$/.test(next?.word ?? '') && !/^(?:but|only|except|especially|mostly)$/.test(wordAt(tail, 1))) ||
    (plain && wordAt(tokens, from - 1) === 'to' && tokens[from]?.verb !== null && !tokens[from]?.proper) ||
    phrases.some(
      ({ head, determiner }) =>
        /^(?:no|any)$/.test(determiner) ||
        (!head.proper &&
          head.adjective &&
          verb.lemma !== 'be' &&
          (!head.noun || head.tags[0] === 'JJ') &&
          verb.lemma !== 'speak'),
    ) ||
    items.some(({ own }) => own.some(({ word }, at) => at > 0 && word === 'to' && own[at + 1]?.verb)) ||
    (next !== undefined &&
      (isContent(next) || QUESTION_WORDS.has(next.word) || PRONOUNS.has(next.word) || AUXILIARIES.has(next.word)));
  // In "action and comedy films", the last word belongs to both.
  const [opening, closing] = [items[0]!.own, items.at(-1)!.own];
  const sharesHead =
    items.length === 2 &&
    opening.length === 1 &&
    !opening[0]!.proper &&
    closing.length === 2 &&
    closing.every(({ noun, proper }) => noun !== null && !proper) &&
    /^(?:movie|film|music|book|game|show|novel|food|class|lesson|song)$/.test(last.head.noun ?? '');
  const choice = !verb.negated && tokens.slice(from, last.next).some(({ word }) => word === 'or');
  const apposed = verb.lemma === 'have' && indexed < items.length && phrases.some(isName);
  if (
    whole ||
    sharesHead ||
    choice ||
    apposed ||
    (indexed < 2 && !plain) ||
    entangled ||
    items.some(({ own }) => own.length === 0)
  )
    return null;

  const lead = tokens
    .slice(0, from)
    .filter(
      ({ word }, index) =>
        !(word === 'not' && wordAt(tokens, index + 1) === 'only') &&
        !(word === 'only' && wordAt(tokens, index - 1) === 'not'),
    );
  const denial = denying(lead, verb);
  if (!denial && phrases.some(({ excepted }) => excepted)) return null;
  // "Only" holds of the list, and of no one item.
  if (lead.some(({ word }) => word === 'only') || tokens[from]?.word === 'only') return null;
  const shared = isShared(tail, phrases);
  const rest = found.filter((one) => !items.some((item) => item.found.includes(one)));
  return items.map(({ phrase, own, focus, found: indexing }) => ({
    tokens: [...(phrase.excepted && denial ? denial : lead), ...own, ...(shared || phrase === last ? tail : [])],
    found: phrase === last ? [...indexing, ...rest] : indexing,
    focus,
  }));
}
