/** Reads "actually it's Thursday" and "oops, I meant 42" by putting the new value into the words that they correct. */
import { overlaps, type Span } from '../../../base/spans.ts';
import { AUXILIARIES, PREPOSITIONS } from '../english/function-words.ts';
import { type Sentence, sentencesOf } from '../english/sentences.ts';
import { isContent, skip, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import { sortOf } from '../english/sorts.ts';
import type { Candidate, Turn, Utterance } from '../types.ts';
import type { Read } from './answers.ts';

const REGRET = String.raw`actually|oo+ps|whoops|sorry|no|nope|wait|hang on|hold on|oh|ah|ugh|er+m?|um+|hm+|well|ok|my (?:bad|mistake)|typo|correction|edit|(?:scratch|strike) that|i (?:was wrong|misspoke|got that wrong)|that is wrong`;
const MEANT = String.raw`(?:i )?meant?(?: to (?:say|type|write))?|make (?:that|it)|(?:that|it) should (?:be|say|read|have been)|should be|(?:it|that) (?:is|was)(?: actually| really)?|they are`;
const OPENING = new RegExp(String.raw`^((?:(?:${REGRET}) )*)((?:${MEANT}) )?`);
/** With these, the speaker surely corrects, and the new value may be any word. */
const SURE = /mean|make|should|correction|typo|scratch|strike|wrong|missp|mistake/;
const ADMITS = /actually|oo+ps|whoops|sorry|wait|bad|edit/;
const TAKES_BACK =
  /^(?:(?:actually|oo+ps|sorry|no|wait|oh|ah|ok|hm+|please|um+)\W+)*(?:(?:scratch|strike|disregard|ignore) (?:that|what i (?:just )?said|my last message|the last message)(?: last (?:bit|part|one|message))?|i take (?:that|it) back|that(?:['’]?s| is| was) (?:wrong|not (?:true|right)|a (?:lie|joke|mistake))|(?:i was )?(?:just )?(?:kidding|joking)|jk)\s*(?:[.,;!:–—-]|$|lol|please|sorry)/i;
const LONGEST_VALUE = 6;
const LONGEST_CORRECTED = 1_000;

interface Amendment {
  value: Token[];
  /** What it says was wrong: "42, not 41". */
  wrong: string | null;
  sure: boolean;
}

function amendmentIn(sentences: readonly Sentence[]): Amendment | null {
  const written = sentences.flatMap(({ tokens }) => tokens);
  if (written.length > 20 || sentences.some(({ stop }) => stop.includes('?'))) return null;
  const starred = written.length < 5 && (wordAt(written, 0) === '*') !== (wordAt(written, written.length - 1) === '*');
  const tokens = written.filter(({ type }) => type !== 'mark');
  const [opening = '', regret = '', meant = ''] =
    OPENING.exec(`${spelt(tokens).replace(/\bits\b/, 'it_is')} `.replace('it_is', 'it is')) ?? [];
  const from = opening.split(' ').length - 1 - (tokens.slice(0, 4).some(({ word }) => word === 'its') && meant ? 1 : 0);
  const rest = tokens.slice(from);
  const closing = rest.splice(
    rest.findLastIndex(({ word }) => !/^(?:actually|sorry|lol|instead|even|rather|oops|haha|now)$/.test(word)) + 1,
  );
  const not = rest.findIndex(({ word }) => word === 'not');
  const but = rest.findIndex(({ word }, at) => at > 1 && /^(?:but|it)$/.test(word));
  const [value, wrong] =
    not < 0
      ? [rest, []]
      : not > 0
        ? [rest.slice(0, not), rest.slice(not + 1)]
        : but > 0
          ? [rest.slice(skip(rest, but, ({ word }) => /^(?:but|it|is)$/.test(word))), rest.slice(1, but)]
          : [rest.slice(2), rest.slice(1, 2)];
  const cue = `${regret}${meant}${spelt(closing)}`;
  const sure = starred || not >= 0 || SURE.test(cue);
  const clause = value.some(
    ({ word }) =>
      (AUXILIARIES.has(word) && word !== 'may' && word !== 'am') ||
      /^(?:i|we|you|he|she|they|it|that|this)$/.test(word),
  );
  const cued = sure || ADMITS.test(cue) || (/\bno\b/.test(regret) && meant !== '');
  if (!cued || clause || value.length > LONGEST_VALUE || !value.some((token) => isContent(token) || token.when))
    return null;
  // "I mean, wow" only goes on talking.
  return {
    value,
    wrong: wrong.findLast((token) => isContent(token) || token.when)?.word ?? null,
    sure: sure && !(meant === 'i mean ' && regret === ''),
  };
}

/** The words among `tokens` that the new value takes the place of, and those of the value that do. */
function slotFor(tokens: readonly Token[], { value, wrong, sure }: Amendment): [old: Span, given: Span] | null {
  const core = value.slice(skip(value, 0, ({ word }) => PREPOSITIONS.has(word) || /^(?:an?|the)$/.test(word)));
  const head = core.find((token, at) => sortOf(core, at) !== null);
  const sort = head ? sortOf(core, core.indexOf(head)) : null;
  const isName = (token: Token): boolean => token.proper || !token.known;
  const fits = (token: Token, at: number): boolean => {
    if (wrong) return token.word === wrong;
    if (sort)
      return (
        sortOf(tokens, at) === sort ||
        (sort === 'number' && sortOf(tokens, at) === 'clock') ||
        (sort === 'clock' && sortOf(tokens, at) === 'number' && wordAt(tokens, at - 1) === 'at')
      );
    return false;
  };
  let last = tokens.findLastIndex(fits);
  if (last < 0 && !wrong && (!sort || sort === 'name' || sort === 'day')) {
    const word = core.at(-1);
    const like = (token: Token, at: number): boolean => {
      if (sort === 'day') return sortOf(tokens, at) === 'date';
      if (!isContent(token) || (at < 1 && tokens.length > 2) || !word) return false;
      const kindred = token.classes.some(
        (name) => /food|animal|plant|location|person/.test(name) && word.classes.includes(name),
      );
      return (
        (isName(token) && (isName(word) || word.tags.length === 0)) ||
        (kindred && core.length === 1 && (sure || at === tokens.length - 1))
      );
    };
    last = tokens.findLastIndex(like);
    if (last < 0 && sure && !sort && core.length === 1) last = tokens.findLastIndex((token) => isContent(token));
  }
  if (last < 0) return null;
  const own = sortOf(tokens, last);
  const same = (at: number): boolean =>
    at >= 0 &&
    at < tokens.length &&
    (own === 'name' ? tokens[at]?.proper === true : own !== null && own !== 'number' && sortOf(tokens, at) === own);
  let [first, next] = [last, last + 1];
  while (same(first - 1)) first -= 1;
  while (same(next)) next += 1;
  // "3 dogs" for "2 cats" and "Thursday at 4" for "Tuesday at 3" replace as many words as they match.
  const at = head ? core.indexOf(head) : 0;
  for (
    let more = at + 1;
    sort !== 'name' && sort !== 'date' && sort !== null && more < core.length && next < tokens.length;
    more += 1
  ) {
    const [token, given] = [tokens[next]!, core[more]!];
    if (token.word !== given.word && !(isContent(token) && isContent(given))) break;
    next += 1;
  }
  const led =
    value.length > core.length && PREPOSITIONS.has(wordAt(value, 0)) && PREPOSITIONS.has(wordAt(tokens, first - 1));
  const article = /^an?$/.test(wordAt(value, 0)) && /^an?$/.test(wordAt(tokens, first - 1));
  return led || article
    ? [spanOf(tokens.slice(first - 1, next)), spanOf(value)]
    : [spanOf(tokens.slice(first, next)), spanOf(core)];
}

/** The facts that `earlier` gives once it is put right, with the words of it that they were drawn from. */
function putRight(
  earlier: Utterance,
  facts: readonly Candidate[],
  given: string,
  amendment: Amendment,
  read: Read,
): { facts: Candidate[]; words: Span } | null {
  const tokens = sentencesOf(earlier.text, earlier)
    .flatMap((sentence) => sentence.tokens)
    .filter((token) => token.type !== 'mark' && facts.some(({ span }) => overlaps(span, token)));
  const [old, value] = slotFor(tokens, amendment) ?? [];
  if (!old || !value) return null;
  const put = given.slice(value.start, value.end);
  if (put.toLowerCase() === earlier.text.slice(old.start, old.end).toLowerCase()) return null;
  const text = earlier.text.slice(0, old.start) + put + earlier.text.slice(old.end);
  const anew = read({ ...earlier, text }).filter(({ focus }) =>
    overlaps(focus, { start: old.start, end: old.start + put.length }),
  );
  const words = facts.findLast(({ focus }) => overlaps(focus, old))?.focus;
  return anew.length > 0 && words ? { facts: anew, words } : null;
}

/** The index of the speaker's last turn, where no more than a reply has come since. */
export function lastOwnTurn(before: readonly Turn[], speaker: string | null): number {
  const turn = before.findLastIndex((one) => one.role === 'USER' && one.speaker === speaker);
  return before.length - turn <= 3 ? turn : -1;
}

/** Whether a message opens by taking back the speaker's last turn: "scratch that". After a reply, "that's wrong" is said of the reply. */
export function takesBack(text: string, answered = false): boolean {
  const words = TAKES_BACK.exec(text.trim().slice(0, 120))?.[0];
  return words !== undefined && !(answered && /wrong|not (?:true|right)|lie/i.test(words));
}

/** A message's facts where it corrects its own earlier words, or the speaker's last turn; null where it does not. */
export function corrected(
  utterance: Utterance,
  sentences: readonly Sentence[],
  stated: readonly Candidate[],
  read: Read,
): Candidate[] | null {
  const { text, speaker, before = [] } = utterance;
  if (text.length > LONGEST_CORRECTED) return null;
  const spanned = (some: readonly Sentence[]): Span =>
    spanOf(some.flatMap(({ tokens }) => tokens.filter(({ type }) => type !== 'mark')));
  const at = sentences.findIndex((sentence, index) => index > 0 && takesBack(text.slice(sentence.tokens[0]?.start)));
  const tail = sentences.slice(at > 0 ? at : -1);
  const span = spanned(tail);
  const inside = sentences.length > 1 && stated.some((fact) => fact.span.end <= span.start) ? amendmentIn(tail) : null;
  if (inside || at > 0) {
    const earlier = stated.filter((fact) => fact.span.end <= span.start);
    const right = inside && putRight({ ...utterance, text: text.slice(0, span.start) }, earlier, text, inside, read);
    const gone = right?.words ?? (at > 0 ? spanned(sentences.slice(at - 1, at)) : null);
    if (!gone) return null;
    const whole = { start: gone.start, end: span.end };
    const kept = stated.filter(({ focus }) => !overlaps(focus, right ? whole : gone));
    return [...kept, ...(right?.facts ?? []).map((fact) => ({ ...fact, span: whole, focus: whole }))];
  }

  const turn = lastOwnTurn(before, speaker);
  const words = before[turn]?.text ?? '';
  if (words === '' || words.length > LONGEST_CORRECTED) return null;
  for (const opening of [sentences.slice(0, 1), sentences.slice(0, 2)]) {
    const amendment = amendmentIn(opening);
    const earlier = { ...utterance, text: words, before: before.slice(0, turn) };
    const right = amendment && putRight(earlier, read(earlier), text, amendment, read);
    if (!right) continue;
    const own = spanned(opening);
    const facts = right.facts.map((fact): Candidate => ({
      ...fact,
      span: own,
      focus: own,
      cue: 'correction',
      leansOn: [...fact.leansOn.map(({ corrects, ...leaning }) => leaning), { turn, ...right.words, corrects: true }],
    }));
    return [...facts, ...stated.filter((fact) => fact.span.start >= own.end)];
  }
  return null;
}
