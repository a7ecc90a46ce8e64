import type { Rules } from './categories/index.ts';
import { RELATIONS } from './categories/people.ts';
import { all, anywhere, phrases, startingAt } from './phrases.ts';

/** "You" as the one spoken to, of whom something is stated or taken for granted. In a supposition it is anyone. */
const YOU = phrases`
  (?<=(?:¶|[,:-]|since|because|given|mentioned|sa(?:id|ys)|told me|note[ds]?|remember|recall|hear|know|see|understand|sorry|shows|confirms?|(?:looks|sounds) like|so|and|but|¶ as)(?: that)? )(?<!\b(?:if|when|whether|unless|suppose|imagine)\b.{0,120})you
  (?<=(?:how long have|when were) )you|(?<=are )you(?= still)
`;
const SUPPOSED =
  /\b(?:if|whether|unless|do|does|did|can|could|should|would|might|like|wish|pretend|imagine|suppose|any) (?:my |an? |the |your )?[a-z]*$/;
/** People drop "I" in chat, and after "and". */
const UNSPOKEN = phrases`
  ¶(?= (?:been|just|got|had|was|am|still|finally|currently|recently|newly|went|spent|did|came|lost|grew|cannot|getting|starting|having|going|fasting|[a-z]{3,12}ed|(?:have|has) (?:been|had|got)|(?:\d+|two|three|four|five|six|seven|eight|nine|ten) (?:days|weeks|months|years)) (?!you\b))
  (?:and|but)(?= (?:have|has|had|am|was|got|take|takes) )(?<=\b(?:i|she|he) .{1,60})
`;
const SUBJECT = anywhere(phrases`(?:i|we|he|she|user|${RELATIONS}|${YOU})§?|§|${UNSPOKEN}`, 'g');
const HELPERS = phrases`
  am|is|are|was|were|have|has|had|been|be|being|got|gotten|get|gets|getting|did|do|will|used to|ended up|went|just|also|still|now|then|only|already|once|always|never|not|both|all|kind of|kinda|sort of|pretty|very|quite|so|about|almost|nearly|first|[a-z]{3,12}ly|think i|may|might
`;
const HELPER = startingAt(`(?: ${HELPERS}|'s)`);
const MOST_HELPERS = 5;
const OWNER = anywhere(`(?:my|our|his|her|(?:${RELATIONS}§?|§)'s?)(?: own)?(?= )`, 'g');
/** "As a…" and "being…" make the speaker their subject. */
const APPOSITION = /(?:¶|,|speaking) (?:as|being)(?= .{3,50}\b(?:i|my|me|we)\b)/g;

const BECOMING = phrases`identif(?:y|ies) as|consider (?:myself|h\w+self)|raised|born|brought up|grew up|became|become|turned|c[ao]me out as`;
const QUALIFIER = phrases`
  an?|[a-z]{3,12}ly|very|quite|pretty|also|proud|devout|practi[cs]ing|observant|lapsed|strict|staunch|committed|lifelong|life-long|registered|card-carrying|closeted|out|former|recovering|young|old|black|white|\d\d(?:[ -]years?[ -]old)?,?(?: and)?|big|die-?hard|secular|reform|roman|irish|greek|russian|born and raised|type \w{1,3}|bit of an?
`;
/** What may follow an identity without making it describe something else, as in "I am a Christian Bale fan". */
const AFTER_IDENTITY = phrases`
  man|woman|guy|girl|person|people|male|female|lady|dude|couple|household|home|voter|${RELATIONS}
  and|but|so|or|since|for|in|at|on|from|with|who|by|as|if|when|because|now|too|though|tho|btw|here|myself|actually|anymore|these|all|until|after|before|which|i|my|we|it|living|lol|last|this|through|yet|about
`;

/** The places in a reading where something is about to be said of a person, and where a thing of theirs is named. */
export interface Frames {
  said: number[];
  owned: number[];
}

export function framesOf(reading: string): Frames {
  const endOf = (match: RegExpExecArray): number => match.index + match[0].length;
  const said = all(reading, APPOSITION).map((match) => endOf(match) + 1);
  for (const subject of all(reading, SUBJECT)) {
    if (SUPPOSED.test(reading.slice(Math.max(0, subject.index - 30), subject.index))) continue;
    for (let end = endOf(subject), helpers = 0; helpers <= MOST_HELPERS; helpers++) {
      if (reading[end] === ' ') said.push(end + 1);
      HELPER.lastIndex = end;
      if (!HELPER.test(reading)) break;
      end = HELPER.lastIndex;
    }
  }
  return { said, owned: all(reading, OWNER).map((match) => endOf(match) + 1) };
}

/** Tests whether a reading says of a person what `rules` list. */
export function frameMatcher({
  identities,
  predicates,
  possessions,
}: Rules): (reading: string, frames: Frames) => boolean {
  const identity =
    identities &&
    `(?:${BECOMING} |(?<=(?:am|is|are|was|were|be|been|being|'s|as|ly|not|also|still|both|very|pretty|quite|all|now|of|kinda|just) ))(?:${QUALIFIER} ){0,4}${identities}s?§?(?=$|[^a-z' -]| [^a-z]| ${AFTER_IDENTITY}\\b)`;
  const at = (source: string | undefined): ((reading: string, places: number[]) => boolean) => {
    const pattern = source && startingAt(source);
    return (reading, places) =>
      !!pattern &&
      places.some((place) => {
        pattern.lastIndex = place;
        return pattern.test(reading);
      });
  };
  const [is, does, has] = [at(identity), at(predicates), at(possessions)];
  return (reading, { said, owned }) => is(reading, said) || does(reading, said) || has(reading, owned);
}
