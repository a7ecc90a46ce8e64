import { type Span, union } from '../../../base/spans.ts';
import { all, anywhere, phrases } from '../phrases.ts';
import { before } from './found.ts';
import { ASIDES, CHANGES, LINKS, OWNERS } from './vocabulary.ts';

export interface Word extends Span {
  value: string;
}

/** A place where a secret is named. */
export interface Mention extends Word {
  /** Where its value starts, if the text goes on to give one: after "is", a colon, or "changed… to". */
  valueAt: number | undefined;
}

const OWNER = String.raw`(?: ${OWNERS}(?: [^\s,;:?!]{1,40}){0,6}?| \([^)\n]{1,40}\))??`;
const SIGN = String.raw` ?(?::|=>?|->|→| -(?= )|\?(?= it'?s ))\s{0,4}(?:it'?s )?`;
const VERB = String.raw`,? ?(?<![a-z](?=[a-z]))${LINKS}(?: ${ASIDES}){0,2}(?:${SIGN}|\.{2,3} ?|,?\s{1,4})`;
const UNSPACED = phrases`[^\x00-\x7f]{0,6}?(?:改成了?|改为了?|换成了?|设置?[成为]|就?是|为|為|は|を|는|은|คือ)[ :,]{0,2}`;
const LINK = new RegExp(`^(?:${OWNER}(?:${VERB}|${SIGN})|${UNSPACED})`, 'i');
const TO = phrases`to|as|into|a|por|para|en|in|auf|zu|naar|на|na`;
const CHANGE_LINK = new RegExp(`^${OWNER}(?: from \\S{1,64})?(?: back)? ${TO}:? `, 'i');
/** Polish and Finnish for "is", which after an English name would mean something else. */
const LOOKALIKE_LINK = /^(?: \S{1,30}){0,3}? (?:to|on) /i;
const CHANGE = anywhere(CHANGES, 'i');

export function mentionsOf(text: string, names: RegExp): Mention[] {
  return all(text, names).map(({ 0: value, index: start }) => {
    const end = start + value.length;
    const rest = text.slice(end, end + 200);
    const link =
      (/^(?:haslo|salasana)/i.test(value) ? LOOKALIKE_LINK.exec(rest) : null) ??
      LINK.exec(rest) ??
      (CHANGE.test(before(text, start, 40)) ? CHANGE_LINK.exec(rest) : null);
    return { value, start, end, valueAt: link ? end + link[0].length : undefined };
  });
}

/** A run of characters that a value could be. Scripts without spaces end it. */
const WORD = /[!-~\u00a1-\u052f]+/g;
const LONGEST_WORD = 300;

/** The words that start within `span`, less the sentence's punctuation. An exclamation mark may be a password's own. */
export function* wordsIn(text: string, span: Span): Generator<Word> {
  const slice = text.slice(span.start, span.end + LONGEST_WORD);
  for (let from = 0; ;) {
    WORD.lastIndex = from;
    const match = WORD.exec(slice);
    if (!match || span.start + match.index > span.end) return;
    from = WORD.lastIndex;
    let [start, end] = [span.start + match.index, span.start + from];
    if (start > 0 && /^\w\w$/.test(text.slice(start - 1, start + 1))) continue;
    while (start < end && '"\'`([<'.includes(text[start]!)) start++;
    while (end > start && '.,;:?"\'`)]}>'.includes(text[end - 1]!)) end--;
    if (start < end) yield { start, end, value: text.slice(start, end) };
  }
}

export function wordAt(text: string, start: number): Word | undefined {
  const [word] = wordsIn(text, { start, end: start + 1 });
  return word;
}

/** The words within reach of any mention, each once, however many mentions crowd round it. */
export function wordsNear(text: string, mentions: readonly Span[], back: number, ahead: number): Word[] {
  const reach = union(mentions.map(({ start, end }) => ({ start: Math.max(0, start - back), end: end + ahead })));
  return reach.flatMap((span) => [...wordsIn(text, span)]);
}
