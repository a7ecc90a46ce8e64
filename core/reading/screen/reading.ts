import { evenOut } from '../../base/words.ts';
import { fold } from './fold.ts';

const NO_NAME =
  'It|This|That|There|Here|What|Who|Which|Where|When|Why|How|One|Every\\w*|Some\\w*|Any\\w*|No\\w*(?:body|thing)|People|Let|He|She|We|You|They|Life|Today|Yesterday|And|But|So';
const NAME = new RegExp(
  String.raw`(?<![\w-]|\b(?:[Tt]he|[Aa]n?|of|in) )(?!(?:${NO_NAME})\b)[A-Z][a-z]{1,20}(?='s\b| (?:is|was|has|had|got|takes|took|came|goes|went|does|did|owes|votes|suffers|lives|uses|sees|spent|told|cannot|can't|just|also|still|recently|[a-z]{2,12}ed)\b)`,
  'g',
);
/** A transcript spells initials out: "G E R D". */
const SPELLED = /\b(?!I [A-Z]\b(?! [A-Z]\b))[A-Z](?: [A-Z]\b(?!')){1,5}/g;
const SHORTENED: [RegExp, string][] = [
  [/\bi[' ]?m\b/g, 'i am'],
  [/\bive\b/g, 'i have'],
  [/\b(?:can'?t|can not)\b/g, 'cannot'],
  [/\bwon'?t\b/g, 'will not'],
  [/\b(do|does|did|is|was|are|were|have|has|had|could|should|would|must)n'?t\b/g, '$1 not'],
  [/'ve\b/g, ' have'],
  [/'re\b/g, ' are'],
  [/'ll\b/g, ' will'],
  [/\b(s?he)'?s(?= (?:got|been|had)\b)/g, '$1 has'],
  [/\b(s?he|it|that)'s\b/g, '$1 is'],
];

/** A sentence in the one spelling that the categories' rules are written for. */
export function readingOf(sentence: string): string {
  const marked = fold(sentence)
    .text.replace(/[¶§]/g, ' ')
    .replace(SPELLED, (letters) => letters.replaceAll(' ', ''))
    .replace(NAME, '$&§');
  return SHORTENED.reduce((text, [short, long]) => text.replace(short, long), `¶ ${evenOut(marked)}`);
}
