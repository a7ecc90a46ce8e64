import type { Span } from '../../../base/spans.ts';
import { anywhere } from '../phrases.ts';
import { before, type Found, matches, type SecretKind } from './found.ts';
import { type Mention, mentionsOf, type Word, wordAt, wordsNear } from './mentions.ts';
import { findLogins, findPasswords } from './passwords.ts';
import { isCoded, isRandom, isStandIn } from './values.ts';
import { KEY_NAMES, PIN_NAMES } from './vocabulary.ts';

const PIN = anywhere(PIN_NAMES, 'gi');
const DIGITS = /^["'#]?\d(?:[ -]?\d){2,11}(?![\w%]|[.,:/]\d)/;
const DIGITS_FIRST = /\b(\d{4,8}) (?:is|as) (?:my|the|our|your) (?:\w+ ){0,2}$/;

function pins(text: string): Span[] {
  return mentionsOf(text, PIN).flatMap(({ value: name, start, end, valueAt }) => {
    const from = valueAt ?? (text[end] === ' ' ? end + 1 : end);
    const value = DIGITS.exec(text.slice(from, from + 30))?.[0] ?? '';
    const fewest = /cv|secur|segur|comb/i.test(name) ? 3 : 4;
    if (value.replace(/\D/g, '').length >= fewest)
      return [{ start: from + value.search(/\d/), end: from + value.length }];
    const first = DIGITS_FIRST.exec(before(text, start, 50));
    return first ? [{ start: start - first[0].length, end: start - first[0].length + first[1]!.length }] : [];
  });
}

const KEY = anywhere(KEY_NAMES, 'gi');
const SECRET_KEY =
  /(?:api|access|secret|auth|private|licen[cs]e|product|bot|client|signing|encryption|app|my|our)[ -]?$/i;
const NOT_A_KEY =
  /(?:commit|sha\d*|hash|digest|checksum|fingerprint|[ _]id|uuid|request|revision|ssh-\w+|address|contract)(?: is| was|[:=])? ?$/i;
/** The shapes of a UUID and a commit, which are keys only when they are said to be. */
const IDENTIFIER = /^[a-f\d]{8}-|^[a-f\d]{40}$/i;
const REST_OF_KEY = /[\w+/=-]*/y;

/** Keys of no known shape, which only the words around them give away. */
function keys(text: string): Span[] {
  const mentions = mentionsOf(text, KEY);
  const isSecret = ({ value, start }: Mention): boolean =>
    /^api|token/i.test(value) || SECRET_KEY.test(before(text, start, 12));
  const random = ({ value, start }: Word, shortest: number, hex: boolean): boolean =>
    isRandom(value, shortest, !hex || IDENTIFIER.test(value)) &&
    /^[\w+/~.-]+=*$/.test(value) &&
    !NOT_A_KEY.test(before(text, start, 20));

  const stated = mentions.flatMap((mention) => {
    const word = wordAt(text, mention.valueAt ?? mention.end + 1);
    if (!word || word.value.length < 8 || (mention.valueAt === undefined && text[mention.end] !== ' ')) return [];
    const coded = isSecret(mention) && /\d/.test(word.value) && /[a-z]/i.test(word.value) && isCoded(word.value);
    return coded || random(word, 16, true) ? [word] : [];
  });
  return [
    ...stated,
    ...wordsNear(text, mentions.filter(isSecret), 70, 100).filter((word) => random(word, 20, true)),
    ...wordsNear(text, mentions, 70, 100).filter((word) => random(word, 20, false)),
  ]
    .filter(({ value }) => !isStandIn(value))
    .map(({ start, end }) => {
      REST_OF_KEY.lastIndex = end;
      return { start, end: end + REST_OF_KEY.exec(text)![0].length };
    });
}

/** With letters of both cases, a digit and a sign inside it, a word is a password in any language. */
const GENERATED = /(?<![!#-&*-9;-~])[\w!#$%&*@^+?-]{10,40}(?![!#-&*+/-9<-~]|[.(:]\w)/g;

function isGenerated(value: string): boolean {
  if (![/\d/, /[a-z]/, /[A-Z]/, /.[!#$%&*@^]./].every((part) => part.test(value))) return false;
  if (/%[\dA-F]{2}.*%[\dA-F]{2}/.test(value)) return false;
  // "R&D_Plan2024", "pi@Garden01" and "My%20File2" are names.
  return !/^[A-Z]{1,2}[&#]|@|%20|[_-]/.test(value) || isRandom(value, 10, true);
}

/** Secrets that the sentence around them gives away. */
export function findInProse(text: string): Found[] {
  const as = (kind: SecretKind, spans: Span[]): Found[] => spans.map(({ start, end }) => ({ kind, start, end }));
  return [
    ...as('password', findPasswords(text)),
    ...as('pin', pins(text)),
    ...as('key', keys(text)),
    ...as('password', findLogins(text)),
    ...matches(text, 'password', GENERATED, isGenerated),
  ];
}
