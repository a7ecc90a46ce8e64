import unhomoglyph from 'unhomoglyph';
import type { Span } from '../../base/spans.ts';
import { unaccented } from '../../base/words.ts';

/**
 * Text as rules read it: unaccented as everywhere else, but with its letter case and the places of its characters kept,
 * and with look-alikes turned into ASCII.
 */
export interface Folded {
  text: string;
  /** Where a span of the folded text lies in the original. */
  origin(span: Span): Span;
}

const UNUSUAL = /[^\t\n\r -~\u4e00-\u9fff\uac00-\ud7a3]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u0300-\u036f\u064b-\u0652]/gu;
const BORROWED = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Coptic}\p{sc=Lisu}]/u;

/** What Unicode's table of confusables leaves out, or maps to a letter that only some fonts resemble. */
const LOOK_ALIKES = new Map(
  (
    'вb кk мm нh тt іi ӏl Ιi εe κk τt χx ηn ´\' “" ”" „" «" »" 「" 」" 、, 。. ،, −- ' +
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz гг бб шш ьь пп'
  )
    .split(' ')
    .map((pair) => [pair[0]!, pair.slice(1)]),
);

function lookAlike(character: string): string {
  if (character <= '~') return character;
  if (/\p{Nd}/u.test(character)) return digitOf(character.codePointAt(0)!);
  if (/\p{Pd}/u.test(character)) return '-';
  if (/\p{Z}/u.test(character)) return ' ';
  const lower = character.toLowerCase();
  const listed = LOOK_ALIKES.get(character) ?? (/\p{sc=Greek}/u.test(character) ? undefined : LOOK_ALIKES.get(lower));
  const plain = listed ?? /^[!-~]+$/.exec(unaccented(character))?.[0];
  if (plain) return lower === character ? plain : plain.toUpperCase();
  // Both cases of a Cyrillic letter must fold alike, or a capitalised word would miss its rule.
  const cased = lower !== character && /\p{sc=Cyrillic}/u.test(character);
  const twin = BORROWED.test(character) ? unhomoglyph(cased ? lower : character) : '';
  if (!/^[a-z]$/i.test(twin)) return character;
  return cased ? twin.toUpperCase() : twin;
}

/** Every script's digits stand in a row of ten, zero first. */
function digitOf(point: number): string {
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

const known = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = known.get(character);
  if (folded === undefined) {
    const plain = LOOK_ALIKES.has(character) ? character : character.normalize('NFKD').replace(INVISIBLE, '');
    folded = plain.length > 4 ? character : [...plain.normalize('NFC')].map(lookAlike).join('');
    if (known.size < 20_000) known.set(character, folded);
  }
  return folded;
}

/**
 * Folds every script alike, so Russian comes out half in Latin letters. Rules are folded too (see `phrases`),
 * which makes a word match whichever alphabet each of its letters was taken from.
 */
export function fold(original: string): Folded {
  /** The characters whose length changed: where each begins in the folded text, and its lengths there and before. */
  const changes: { at: number; from: number; length: number; was: number }[] = [];
  let shift = 0;
  const text = original.replace(UNUSUAL, (character, from: number) => {
    const folded = foldCharacter(character);
    if (folded.length !== character.length) {
      changes.push({ at: from + shift, from, length: folded.length, was: character.length });
      shift += folded.length - character.length;
    }
    return folded;
  });

  function source(index: number): Span {
    let [low, high] = [0, changes.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (changes[middle]!.at <= index) low = middle + 1;
      else high = middle;
    }
    const { at, from, length, was } = changes[low - 1] ?? { at: 0, from: 0, length: 0, was: 0 };
    if (index < at + length) return { start: from, end: from + was };
    const start = from + was + index - at - length;
    return { start, end: start + 1 };
  }

  return { text, origin: ({ start, end }) => ({ start: source(start).start, end: source(end - 1).end }) };
}
