import { OWN_CIRCLE, TOPICAL, UNREAL } from './categories/people.ts';
import { isFiller } from './filler.ts';
import { DISCLOSURES, literally, type Matcher, names, touches } from './matchers.ts';
import { anywhere, phrases } from './phrases.ts';
import { askedIn, type Question } from './questions.ts';

const START = String.raw`^¶ (?:(?:um+|uh+|hm+|oh|ah|well|so|actually|honestly|sadly|unfortunately|sorry)\b[,. ]*)*`;
const YES_OR_NO = new RegExp(
  START +
    phrases`
      y|n|ye+[sa]*h?|y[eu]p+|ya|no+|nope|nah|none|never|not (?:really|yet|anymore|that)|sure|correct|right|that is (?:right|correct|true)|of course|indeed|absolutely|definitely|maybe|sometimes|(?:uh|m+)[ -]?h(?:uh|m+)|afraid so|i (?:am|do|did|have|was)(?: not)?(?=$|[.,!])
      sí|sim|não|oui|non|ja|nein|nee|да|нет|是|有|没有|对|はい|いいえ|네|👍|👎|✅
    ` +
    '(?![a-z])',
  'u',
);
const DECLINES = anywhere(phrases`
  (?:rather|prefer) not|not (?:want|going|comfortable) (?:to )?(?:say|talk|answer|tell|shar|discuss)~|none of your|no comment|(?<=¶ )(?:skip|pass|next)|that is (?:private|personal)|(?:do not know|not sure|no idea|not remember|dunno|idk)(?=[.!]*$)|good question|let me (?:think|see|check)
`);
const ASKS_BACK =
  /^¶ (?:(?:sorry|wait|but|and|so|well|um|hm+|ok|okay|actually|doctor),? )?(?:what|why|how|who|which|when|where|(?:can|could|would|will|do|does|did|is|are|should) (?:i|you|we|it|that|this|there|the|my))\b(?:.*\?|[^.,]*$)/;
/** A sentence that stands on its own, as no answer to a question would. */
const OTHER_BUSINESS = new RegExp(
  START +
    phrases`
      (?:before (?:that|we [a-z ]{1,20})|by the way|btw|anyway|first|wait|never ?mind)\b|(?:please )?(?:cancel|book|send|show|tell|give|help|remind|change|update|stop|let'?s) [a-z]
      (?:i|we)(?:'d| would| just| really)? (?:need|want|like|live|work)\b|(?:my|the|our) (?:[a-z]+ )?(?:name|order|account|address|email|phone|number|appointment|booking|card|app|invoice|flight)\b
    `,
);
/** It carries on the sentence before it. */
const CARRIES_ON = new RegExp(
  `${START}(?:it|they|i have had|that (?:was|started)|since|about|around|only|mostly|twice|once|back in|in (?:19|20)\\d\\d|for (?:about|over|[a-z0-9]+ (?:years|months|weeks))|my [a-z]+ (?:had|has|did|does)(?: it| too|[.,]|$))\\b`,
);
const BLOCKED = /^¶ \[blocked:\w+\]$/;
const ownCircle = anywhere(OWN_CIRCLE);
const topical = anywhere(TOPICAL);
const unreal = anywhere(UNREAL);

const NONE: ReadonlySet<Matcher> = new Set();

/** Whether a sentence asks about a category, or shows that the talk is of one. */
export function raisesSubject(reading: string): boolean {
  return DISCLOSURES.some(({ setting }) => setting.test(reading)) || askedIn(reading, NONE, NONE).length > 0;
}

/**
 * Follows a conversation, sentence by sentence, on behalf of one of its speakers. It knows what they were asked and
 * what the talk is of, and so which of their sentences reveal something that their words alone do not.
 */
export class Talk {
  #asked: Question[] = [];
  /** What they were just told of themselves. */
  readonly #told = new Set<Matcher>();
  #answered = false;
  #listening = false;
  /** The categories that the talk is of, those of the speaker's last turn, and those of their last sentence. */
  readonly #subjects = new Set<Matcher>();
  readonly #raised = new Set<Matcher>();
  #last: readonly Matcher[] = [];
  /** Whether the speaker's last turn was of a pet or a story, whose ailments are nobody's. */
  #unreal = false;

  /** Someone else's sentence, and the categories that it reveals. */
  hear(reading: string, revealed: readonly Matcher[]): void {
    if (!this.#listening) {
      [this.#asked, this.#answered, this.#listening] = [[], false, true];
      this.#told.clear();
    }
    if (this.#unreal && !/\b(?:you|your)\b/.test(reading)) return;
    const asked = askedIn(reading, this.#subjects, this.#raised);
    this.#asked.push(...asked);
    // "I see that you have asthma." asks for nothing, but a "yes" confirms it.
    if (/\byour?\b/.test(reading)) for (const matcher of revealed) this.#told.add(matcher);
    this.#note(reading, [...revealed, ...asked.map(({ matcher }) => matcher)]);
  }

  /** The speaker's sentence, and the categories that its words reveal. Returns those that the conversation adds. */
  say(reading: string, revealed: readonly Matcher[]): Matcher[] {
    if (this.#listening) {
      [this.#listening, this.#unreal, this.#last] = [false, false, []];
      this.#raised.clear();
    }
    this.#unreal ||= unreal.test(reading);
    this.#note(reading, []);
    const added = this.#subjects.size === 0 ? [] : this.#added(reading).filter((one) => !revealed.includes(one));
    this.#last = [...revealed, ...added];
    for (const matcher of DISCLOSURES.filter((one) => this.#last.includes(one))) {
      this.#raised.add(matcher);
      this.#subjects.add(matcher);
    }
    return added;
  }

  #note(reading: string, subjects: readonly Matcher[]): void {
    for (const matcher of DISCLOSURES)
      if (subjects.includes(matcher) || matcher.setting.test(reading)) this.#subjects.add(matcher);
  }

  #added(reading: string): Matcher[] {
    if (BLOCKED.test(reading)) this.#answered = true;
    if (this.#unreal || DECLINES.test(reading)) return [];
    const asks = ASKS_BACK.test(reading);
    const [yesOrNo, filler] = [YES_OR_NO.test(reading), isFiller(reading)];
    const open = this.#answered || asks ? [] : this.#asked;
    // "Sure." and "Hmm." leave the question open.
    const answers = open.filter(({ closed }) => !filler || (yesOrNo && (closed || /\bn[oae]/.test(reading))));
    const confirms = !this.#answered && yesOrNo && this.#told.size > 0;
    this.#answered ||= answers.length > 0 || confirms;
    return [...this.#subjects].filter((matcher) => {
      const text = literally(matcher, reading);
      const named = names(matcher, reading);
      if (matcher.ordinary.test(text) && !named && !matcher.inSetting.test(text)) return false;
      if (confirms && this.#told.has(matcher)) return true;
      if (answers.some((question) => question.matcher === matcher))
        return yesOrNo || touches(matcher, reading) || !OTHER_BUSINESS.test(reading);
      if (filler || topical.test(text.replace(/history/g, '')) || (asks && !/\bmy\b/.test(text))) return false;
      const asked = this.#asked.some((question) => question.matcher === matcher);
      if (asked && this.#last.includes(matcher) && CARRIES_ON.test(reading)) return true;
      return (
        (named || matcher.inSetting.test(text)) &&
        (asked || ownCircle.test(text) || /\b(?:it|s?he|his|her)\b/.test(text))
      );
    });
  }
}
