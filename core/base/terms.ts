/**
 * Turns text into the terms that keyword search compares. Terms are stored, so a change here needs a reindex.
 */
import { stemmer } from 'stemmer';
import { unaccented } from './words.ts';

const STOP_WORDS = new Set(
  `a about above after again against all also am an and any anything are as at be because been before being below
  between both but by can could did do does doing down during each either else ever few for from further had has have
  having he her here hers herself him himself his how i if in into is it its itself just me might mine more most much
  must my myself no nor not of off oh ok okay on once only or other our ours ourselves out over own please same shall
  she should so some something such than that the their theirs them themselves then there these they this those through
  to too under until up upon us very was we were what when where whether which while who whom whose why will with
  would you your yours yourself yourselves cant didnt doesnt dont im isnt ive wasnt whats wheres wont youre`.split(
    /\s+/,
  ),
);

/** English forms that no suffix rule leads back to their word: each group is the word, then its forms. */
const BASE_OF = new Map(
  `become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  child children, choose chose chosen, come came, die died dying, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
  foot feet, forget forgot forgotten, get got gotten, give gave given, go went gone goes, grow grew grown, hang hung,
  hear heard, hide hid hidden, hold held, keep kept, knife knives, know knew known, lead led, learn learnt, lend lent,
  lose lost, make made, man men, mean meant, meet met, mouse mice, pay paid, ride rode ridden, run ran, say said,
  see saw seen, seek sought, sell sold, send sent, shoot shot, show shown, sing sang sung, sit sat, sleep slept,
  speak spoke spoken, spend spent, stand stood, steal stole stolen, swim swam swum, take took taken, teach taught,
  tell told, think thought, throw threw thrown, tooth teeth, understand understood, wake woke woken, wear wore worn,
  wife wives, win won, woman women, write wrote written`
    .split(/,\s+/)
    .flatMap((group) => {
      const [base, ...forms] = group.split(' ');
      return forms.map((form): [string, string] => [form, base!]);
    }),
);

/** Scripts whose words are not set apart by spaces, or that join particles to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const WORD = new RegExp(
  String.raw`([${UNSPACED}]+)|${LETTER}{1,64}(?:'${LETTER}{1,64}){0,2}(?:(?:\+\+|#)(?!${LETTER}))?|\p{Emoji_Presentation}`,
  'gu',
);
const WORD_IN_ITSELF = /[\p{sc=Han}\p{sc=Hangul}]/u;

function termOf(written: string): string | null {
  const word = written.replace(/'(?:s|d|m|ll|re|ve)$/, '');
  if (word.endsWith("n't") || STOP_WORDS.has(word)) return null;
  const joined = word.replaceAll("'", '');
  if (!/^[a-z]+$/.test(joined)) return joined.replace(/(?<=\d)(?:st|nd|rd|th)$/, '');
  const american = joined
    .replace(/(?<=...)our(?=s?$|ed$|ing$|ite|ful|hood|able)/, 'or')
    .replace(/(?<=....)is(?=e[sdr]?$|ing$|ation)/, 'iz');
  return stemmer(BASE_OF.get(american) ?? american);
}

/** Each pair of neighbouring characters, and each character that can be a word. */
function gramsOf(run: string): string[] {
  const characters = [...run];
  return characters.flatMap((character, index) => [
    ...(WORD_IN_ITSELF.test(character) || characters.length === 1 ? [character] : []),
    ...(index + 1 < characters.length ? [character + characters[index + 1]] : []),
  ]);
}

/** The terms of a text in order, repeats included. Case, accents, English endings and stop words are gone. */
export function termsOf(text: string): string[] {
  return [...unaccented(text).matchAll(WORD)].flatMap(([word, run]) => (run ? gramsOf(run) : (termOf(word) ?? [])));
}
