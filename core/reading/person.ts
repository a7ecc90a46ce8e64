/** Finds one person in texts and labels, by what is known of them, and says how sure each find is. */
import { sentenceSpans } from '../base/sentences.ts';
import { overlaps, type Span } from '../base/spans.ts';
import { wordsIn } from '../base/word-spans.ts';
import { evenOut } from '../base/words.ts';
import { nameFinder, nameWords } from './name-finder.ts';

export interface Person {
  name: string;
  aliases: readonly string[];
  emails: readonly string[];
  phones: readonly string[];
}

/** The surest first. */
const CLUES = ['EMAIL', 'PHONE', 'FULL_NAME', 'ALIAS', 'FIRST_NAME', 'LAST_NAME', 'PRONOUN'] as const;

export interface Match {
  by: (typeof CLUES)[number];
  certain: boolean;
}

type Found = Match & Span;

export interface PersonFinder {
  /** The surest sign of them anywhere in a label or a text. */
  anywhere(text: string | null): Match | null;
  /** A speaker's or a space's name is certain only where it says nothing else. */
  asName(label: string | null): Match | null;
  /** The sentences that name them, and those that go on about them with "she" or "he". */
  sentences(text: string): Found[];
}

const TITLE = /^(?:(?:mrs?|ms|mx|miss|dr|prof|sir)\.?\s+)+|,?\s+(?:jr|sr|phd|md)\.?$/gi;
const NUMBER = /\+?\d(?:[ .()\u00a0‐‑–/-]{0,3}\d){5,}/g;
const GOES_ON = /^\W{0,3}(?:(?:and|but|also|so|then),? )?(?:she|he|her|his|they|their)\b/i;
/** With and without its country's code or its leading zero, a number still ends in this many of the same digits. */
const OWN_DIGITS = 9;
export const FEWEST_DIGITS = 7;

export function digitsOf(phone: string): string {
  return phone
    .normalize('NFKC')
    .replace(/\(0\)|\s*(?:x|ext\.?)\s*\d+$/gi, '')
    .replace(/\D/g, '')
    .replace(/^0+/, '');
}

/** Given names first, whether it was typed so or as "Sharma, Priya". */
export function partsOfName(name: string): string[] {
  const [family = '', given] = name
    .trim()
    .replace(TITLE, '')
    .split(/\s*,\s*/);
  return (given ? `${given} ${family}` : family).split(/\s+/).filter((part) => nameWords(part).length > 0);
}

/** `hearsay` are other names that the memory itself gives them, which are never certain. */
export function personFinder(person: Person, hearsay: readonly string[] = []): PersonFinder {
  const finders = [
    ...namesOf(person, hearsay).map(([name, by, certain]) => {
      // However the officer typed it, it is a name.
      const find = nameFinder(name.replace(/(?<!\p{L})\p{Ll}/gu, (letter) => letter.toUpperCase()));
      return (text: string): Found[] =>
        find(text).map(({ sure, ...span }) => ({ ...span, by, certain: certain && sure }));
    }),
    ...person.emails.map((email) => (text: string) => findEmail(text, email)),
    ...person.phones.map((phone) => (text: string) => findPhone(text, digitsOf(phone))),
  ];
  const findAll = (text: string): Found[] =>
    finders
      .flatMap((find) => find(text))
      .sort((a, b) => Number(b.certain) - Number(a.certain) || CLUES.indexOf(a.by) - CLUES.indexOf(b.by));
  const spelt = (name: string): string => nameWords(name).join('');
  const whole = new Map(
    namesOf(person, hearsay)
      .toReversed()
      .map(([name, by, certain]) => [spelt(name), { by, certain }]),
  );

  return {
    anywhere: (text) => findAll(text ?? '')[0] ?? null,
    asName(label) {
      const exact = whole.get(spelt(label ?? ''));
      if (exact?.certain) return exact;
      const found = findAll(label ?? '');
      const [best] = found;
      if (!best) return exact ?? null;
      const alone = wordsIn(label ?? '').every((word) => found.some((one) => overlaps(one, word)));
      return { by: best.by, certain: best.certain && alone };
    },
    sentences(text) {
      const found = findAll(text);
      let named = false;
      return (found.length > 0 ? sentenceSpans(text) : []).flatMap((sentence): Found[] => {
        const best = found.find((one) => overlaps(one, sentence));
        named = best !== undefined || (named && GOES_ON.test(text.slice(sentence.start, sentence.end)));
        return named ? [{ ...sentence, by: best?.by ?? 'PRONOUN', certain: best?.certain ?? false }] : [];
      });
    },
  };
}

/** Each way in which the person may be named. One word alone could be anybody's. */
export function namesOf({ name, aliases }: Person, hearsay: readonly string[]): [string, Match['by'], boolean][] {
  const parts = partsOfName(name);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  const initial = (part: string): string => `${[...part][0]}.`;
  const middles = parts.slice(1, -1);
  const full = [
    parts.join(' '),
    `${first} ${last}`,
    `${last}, ${first}`,
    [first, ...middles.map(initial), last].join(' '),
  ];
  const isSeveralWords = (text: string): boolean => nameWords(text).length > 1;
  const names: [string, Match['by'], boolean][] =
    parts.length > 1
      ? [...new Set(full)].map((form) => [form, 'FULL_NAME', true])
      : [[first, isSeveralWords(first) ? 'FULL_NAME' : 'FIRST_NAME', isSeveralWords(first) && !first.includes('-')]];
  for (const alias of aliases) names.push([alias, 'ALIAS', isSeveralWords(alias) || /\d/.test(alias)]);
  for (const alias of hearsay) names.push([alias, 'ALIAS', false]);
  if (parts.length > 1) names.push([first, 'FIRST_NAME', false], [last, 'LAST_NAME', false]);
  return names.filter(([form]) => [...nameWords(form).join('')].length > 1);
}

function findEmail(text: string, email: string): Found[] {
  if (!text.includes('@')) return [];
  const mailbox = (address: string): string => evenOut(address).replace(/\+[^@]*/, '');
  return [
    ...text.matchAll(/[\p{L}\p{N}_][\p{L}\p{N}._%+'-]{0,63}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,6}/gu),
  ].flatMap(({ index, 0: address }) =>
    mailbox(address) === mailbox(email)
      ? [{ start: index, end: index + address.length, by: 'EMAIL' as const, certain: true }]
      : [],
  );
}

function findPhone(text: string, wanted: string): Found[] {
  return [...text.matchAll(NUMBER)].flatMap(({ index, 0: number }): Found[] => {
    const digits = digitsOf(number);
    const same = digits === wanted || (wanted.length >= OWN_DIGITS && digits.endsWith(wanted.slice(-OWN_DIGITS)));
    const certain = same && Math.abs(digits.length - wanted.length) <= 4;
    if (!certain && !digits.includes(wanted.slice(-FEWEST_DIGITS))) return [];
    return [{ start: index, end: index + number.length, by: 'PHONE', certain }];
  });
}
