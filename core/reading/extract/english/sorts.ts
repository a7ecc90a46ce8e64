/** What sort of value a word is, which tells what another value may take the place of. */
import { wordSet } from './function-words.ts';
import { isCalendarWord, numberOf } from './times.ts';
import { type Token, wordAt } from './tokens.ts';

export type Sort = 'number' | 'clock' | 'day' | 'date' | 'colour' | 'size' | 'address' | 'name';

const COLOURS = wordSet(
  'red orange yellow green blue purple pink brown black white grey gray silver gold teal navy beige',
);
const SIZES = wordSet('small medium large xs xl xxl');
const LARGER =
  wordSet(`thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy
  eighty ninety hundred thousand twice once`);

function isMonth(token: Token | undefined): boolean {
  if (!token || !isCalendarWord(token.word) || /day|^(?:tue|wed|thu|fri)/.test(token.word)) return false;
  return token.proper || token.when !== null || !/^(?:may|march)$/.test(token.word);
}

export function sortOf(tokens: readonly Token[], index: number): Sort | null {
  const token = tokens[index];
  if (!token || token.type === 'mark') return null;
  const { word } = token;
  const nearMonth =
    isMonth(tokens[index - 1]) ||
    isMonth(tokens[index + 1]) ||
    (wordAt(tokens, index + 1) === 'of' && isMonth(tokens[index + 2]));
  if (
    isMonth(token) ||
    /^\d\d?(?:st|nd|rd|th)$|^\d{4}-\d\d-\d\d$/.test(word) ||
    (nearMonth && /^(?:\d+|of)$/.test(word) && (word !== 'of' || /^\d/.test(wordAt(tokens, index - 1))))
  )
    return 'date';
  if (
    (isCalendarWord(word) && !/^(?:may|march)$/.test(word)) ||
    /^(?:today|tomorrow|yesterday|tonight|week(?:day|end)s)$/.test(word)
  )
    return 'day';
  const meridian = (at: number): boolean =>
    /^(?:[ap]\.?m|o'clock)$/.test(wordAt(tokens, at)) && /^\d/.test(wordAt(tokens, at - 1));
  if (
    /^(?:\d\d?(?:[:.]\d\d)?[ap]m|\d\d?:\d\d|noon|midday|midnight)$/.test(word) ||
    meridian(index) ||
    meridian(index + 1)
  )
    return 'clock';
  if (/^[$£€+−v-]?\d/.test(word) || numberOf(word) !== null || LARGER.has(word.split('-')[0] ?? '')) return 'number';
  if (/.@.|^https?:|\w\.(?:com|org|net|io|dev)\b|^\w[\w.-]*\/./.test(word)) return 'address';
  if (token.proper) return 'name';
  return COLOURS.has(word) ? 'colour' : SIZES.has(word) ? 'size' : null;
}
