import { MACHINE, TOPICAL, UNREAL } from './categories/people.ts';
import { framesOf } from './frames.ts';
import { DISCLOSURES, literally, type Matcher, names, touches } from './matchers.ts';
import { anywhere, phrases } from './phrases.ts';

/** A question whose answer says something of a category. */
export interface Question {
  matcher: Matcher;
  /** Whether "yes" answers it. */
  closed: boolean;
}

const LEAD = String.raw`(?:¶|[,:;]| -)(?: (?:and|so|but|also|now|ok|okay|well|then|um|just|please))*`;
const AUXILIARY = 'do|does|did|are|is|was|were|have|has|had|will|would|could|might';
const ASKS = new RegExp(
  String.raw`[?؟][^a-z]*$|¶ ¿|${LEAD} (?:(?:${AUXILIARY}) (?:you|u|s?he|your)|any|tell me|list|describe|let me know)\b|^¶ (?:what|which|who|how)\b[^.!:]*$`,
);
const OPEN = /\b(?:what|which|who|whose|how|when|where|why|tell me|list|describe)\b/;
const INVERTED = new RegExp(
  String.raw`\b(${AUXILIARY}) (you|u|s?he|(?:your|his|her) [a-z]+|any(?:one|body)(?: in (?:your|the) family)?)\b`,
  'g',
);
/** A question that leaves its subject out: "any history of…?", "what about…?". */
const ELLIPTICAL = new RegExp(
  String.raw`${LEAD} (?:(?:is there |are there |ever had |had )?any|no|(?:what|how) about|ever|(?:[a-z]+ )?history of|anything like|(?:what|which) (?:kind|type|stage) of)\b|^¶(?: [^ ]+){1,3}$`,
);
/** It offers help with a subject, or asks of the listener's interest in it. */
const OFFER = anywhere(phrases`
  (?:would|do) you (?:like|want|need|mean)|(?:want|like) (?:me to|to know)|(?:shall|should|can|may) i (?!ask|have|get|confirm|check)~|(?:any|other|more) questions|you (?:ever )?(?:heard|know) (?:of|about|what|that)|looking for|asking about|think (?:of|about)
`);
const LISTENER = /\b(?:your?|s?he|his|her)\b/;
/** It takes for granted that the listener knows which: "is the tumour back?". */
const DEFINITE = /\b(?:is|was|has|did|of) the\b(?! (?:article|story|word|term))/;
const topical = anywhere(TOPICAL);
const unreal = anywhere(`(?:${UNREAL}|${MACHINE})`);
const ALLERGY = /\ballerg[a-z]* (?:reactions? )?to [^,?]*|\b[a-z]+ allerg(?:y|ies)\b/g;
/** "Have you…?" in other languages, where the verb alone may say "you". */
const FOREIGN_LISTENER = anywhere(phrases`
  tienes?|tenido|eres|es usted|estás?|tomas?|padeces?|sufres?|antecedentes|você|tem|vous|tu|antécédents|sie|du|hai|sei|soffre|heb je|heeft u|ben je|вас|тебя|вы|ты|你|您|有没有|ですか|ますか|나요|세요
`);
/** It asks for more of what was just said: "since when?", "what kind?", "and how is it now?". */
const FOLLOW_UP = new RegExp(
  String.raw`${LEAD} (?:(?:since |for |and )?(?:when|where|why|who|how (?:long|often|much|many|bad|old|far along)(?: ago| for)?|(?:which|what)(?: (?:ones?|kind|type|sort|stage|side|year|for|happened))?|any(?:thing)? (?:else|others?)|what else)(?: exactly| was that| is it)? ?\?|(?:when|how (?:long|often|bad|severe)|what (?:kind|type|stage)|what do you (?:take|do) for)\b.*\b(?:it|that|this|them|these|they)\b(?! [a-z]{5}))`,
);

/** What a "yes" would say: "have you ever been arrested?" gives "i have been arrested". */
function granted(question: string): string {
  return question
    .replace(/\b(?:i|my|we|our)\b/g, '_')
    .replace(/\bhow (?:many \w+|long|badly) (\w+) (are you|is s?he)/, '$2 $1')
    .replace(/\b(?:ever|currently|any|if|whether)\b ?/g, '')
    .replace(INVERTED, (_, verb: string, subject: string) =>
      [',', /^any/.test(subject) ? 'she' : subject, ...(/^(?:do|does|could)$/.test(verb) ? [] : [verb])].join(' '),
    )
    .replace(/\b(?:you|u)\b/g, 'i')
    .replace(/\byour\b/g, 'my');
}

/** The categories that a question asks about. The talk is of `subjects`, and its listener has just `raised` some. */
export function askedIn(reading: string, subjects: ReadonlySet<Matcher>, raised: ReadonlySet<Matcher>): Question[] {
  if (!ASKS.test(reading) || unreal.test(reading)) return [];
  const closed = !OPEN.test(reading) || /(?:what|how) about/.test(reading);
  const offers = OFFER.test(reading);
  const asking = reading.replace(ALLERGY, '');
  const statement = granted(asking);
  const frames = framesOf(statement);
  const follows = raised.size > 0 && FOLLOW_UP.test(reading);
  const personal =
    [ELLIPTICAL, DEFINITE, FOREIGN_LISTENER].some((sign) => sign.test(asking)) &&
    !topical.test(asking.replace(/history/g, ''));
  return DISCLOSURES.filter(
    (matcher) =>
      (follows && raised.has(matcher)) ||
      (!offers &&
        (matcher.questions.test(literally(matcher, asking)) ||
          matcher.framed(literally(matcher, statement), frames) ||
          matcher.statements.test(literally(matcher, statement)) ||
          (personal && names(matcher, asking)) ||
          (subjects.has(matcher) && (personal || LISTENER.test(asking)) && touches(matcher, asking)))),
  ).map((matcher) => ({ matcher, closed }));
}
