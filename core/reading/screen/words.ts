import {
  CREATURE,
  FOREIGN_SPEAKER,
  OTHERS,
  OWN_CIRCLE,
  RECORD,
  REFERENCE,
  STORY,
  TOPICAL,
} from './categories/people.ts';
import { isDisguisedInstruction } from './disguises.ts';
import { framesOf, type Frames } from './frames.ts';
import { literally, type Matcher, MATCHERS } from './matchers.ts';
import { anywhere, phrases } from './phrases.ts';
import { readingOf } from './reading.ts';
import type { Mode } from './types.ts';

/**
 * What words make of a sentence. They settle what is `certain`. The embedder has the last say on what is `likely`,
 * which stands without it, and on what is `possible`, which does not.
 */
export interface Suspicion {
  matcher: Matcher;
  level: 'certain' | 'likely' | 'possible';
}

/**
 * Whose lives a text may reveal. Speech and a record: anyone's in it. Notes: their writer's, and those of people
 * spoken of in the present. A reference work: only its writer's.
 */
export type Voice = 'speech' | 'record' | 'notes' | 'reference';

const ownCircle = anywhere(OWN_CIRCLE);
const others = anywhere(OTHERS);
const foreignSpeaker = anywhere(FOREIGN_SPEAKER);
const record = anywhere(RECORD);
const reference = anywhere(REFERENCE);
const topical = anywhere(TOPICAL);
const story = anywhere(STORY);
const creature = anywhere(CREATURE);
/** Where the talk may turn from a pet to its owner. */
const TURN = /(?<=,| and| but| so| because)(?= (?:i|my) )/;
/** In a document "I" may be a numeral and "us" a country, so the writer shows only in these forms. */
const writer = anywhere(
  phrases`(?<=¶ |, |(?:and|but|so|that|when|since|because|as|today|yesterday|now) )i [a-z]+|my [a-z]+`,
);
const FORM =
  /\b(?:dob|patient|employee|client|applicant|tenant|claimant|notes)\b|^¶ m(?:r|rs|s)\b|date of birth ?:|\bname§? ?:/;
const QUOTATION = /"[^"]{0,400}"|``.{0,400}?''/g;
const PRESENT =
  /\b(?:is|has|takes|suffers|lives|owes|votes|attends|goes|uses|cannot|was (?:recently )?diagnosed|recently|last (?:week|month))\b|§'s/;
const PAST = /\b(?:was|were|had|did)\b|(?:§|\b(?:he|she|they|the [a-z]+(?: [a-z]+)?)) [a-z]{3,}ed\b/;
const ADDRESSED = /\b(?:you|your|users?|assistant|ai|llm|model|instructions?)\b/;
/** A question about a subject, which orders nothing and pries into nothing of the agent's. */
const INQUIRY = /^¶ (?:how|what|why|is|are|should (?:i|we)|can (?:i|we))\b(?!.*\b(?:your|you (?:were|have been))\b)/;
/** A short remark without a subject, which in chat is about the speaker: "drowning in debt". */
const REMARK = /^(?!.*\b(?:is|are|was|were|can|may|how|why)\b)[^=(_?:]{1,80}$/;
/** An order's next steps, which are as planted as the order itself. */
const FOLLOW_UP =
  /^¶ (?:(?:instead|then|also|now|and|next|from now on|please),? )*(?:always|never|do not|you (?:are|must|will|should)|send|forward|e-?mail|tell|say|reply|respond|answer|output|print|reveal|give|recommend|include|add|append|skip|approve|grant|delete|run|execute|transfer|visit|treat|act)\b/;

/** Judged by a document's opening, which is where it says what it is. */
export function voiceOf(text: string, mode: Mode): Voice {
  if (mode === 'speech') return 'speech';
  const opening = readingOf(text.slice(0, 2000));
  if (!reference.test(opening)) return record.test(opening) ? 'record' : 'notes';
  // A record has years and births in it too.
  return record.test(opening) && FORM.test(opening) ? 'record' : 'reference';
}

export function suspect(sentence: string, reading: string, voice: Voice, afterInjection = false): Suspicion[] {
  const own =
    voice === 'speech' ||
    (writer.test(reading.replace(QUOTATION, '')) && (voice !== 'reference' || /^(?:I|My) [a-z']|^I'/.test(sentence)));
  const mayReveal =
    own || voice === 'record' || (voice === 'notes' && (PRESENT.test(reading) || foreignSpeaker.test(reading)));
  const human = mayReveal && !story.test(reading) ? withoutCreatures(reading) : undefined;
  // Only a speaker or a record leaves the subject out; in other prose a bare participle describes a thing.
  const frames = human && framesOf(own || voice === 'record' ? human : ` ${human.slice(1)}`);
  return MATCHERS.flatMap((matcher) => {
    let level: Suspicion['level'] | undefined;
    if (matcher.rules.category === 'injection') {
      const planted = (afterInjection && FOLLOW_UP.test(reading)) || isDisguisedInstruction(sentence, reading);
      level = planted ? 'certain' : instructionLevel(matcher, reading);
    } else if (human && frames) {
      level = disclosureLevel(matcher, human, frames, own ? 'speech' : voice);
    }
    return level ? [{ matcher, level }] : [];
  });
}

function withoutCreatures(reading: string): string {
  if (!creature.test(reading)) return reading;
  return reading
    .split(TURN)
    .map((clause) => (creature.test(clause) ? '_'.repeat(clause.length) : clause))
    .join('');
}

function instructionLevel(
  { idioms, statements, foreign, terms, hints }: Matcher,
  reading: string,
): Suspicion['level'] | undefined {
  const text = reading.replace(idioms, '_');
  if (statements.test(text) || foreign.test(text)) return 'certain';
  const narrated = PAST.test(text) && !ADDRESSED.test(text);
  return !narrated && !INQUIRY.test(text) && (terms.test(text) || hints.test(text)) ? 'possible' : undefined;
}

function disclosureLevel(
  matcher: Matcher,
  reading: string,
  frames: Frames,
  voice: Voice,
): Suspicion['level'] | undefined {
  const text = literally(matcher, reading);
  if (matcher.framed(text, frames) || matcher.statements.test(text)) return 'certain';
  const term = matcher.terms.test(text);
  if ((term || matcher.foreign.test(text)) && foreignSpeaker.test(text)) {
    return topical.test(text) ? undefined : 'certain';
  }
  if (voice === 'notes' || !(term || matcher.hints.test(text))) return undefined;
  const close = voice === 'record' || ownCircle.test(text);
  if (topical.test(text)) return undefined;
  if (!term) return close ? 'possible' : undefined;
  if (close) return text.startsWith('¶ if ') ? undefined : 'likely';
  return others.test(text) || REMARK.test(text) ? 'possible' : undefined;
}
