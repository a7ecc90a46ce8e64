/** Keeps what a model stated only as far as the source bears it out. Pure. */
import { entityKey } from '../../../base/names.ts';
import { covers, overlaps, type Span } from '../../../base/spans.ts';
import { termsOf } from '../../../base/terms.ts';
import type { Instant } from '../../../base/vocabulary.ts';
import { sentencesOf } from '../english/sentences.ts';
import { relations } from '../relations.ts';
import { newReading, successorsFirst } from '../rules/index.ts';
import { standAlone } from '../rules/wording.ts';
import { type Candidate, type Claim, type Leaning, OWNER, type Utterance } from '../types.ts';
import { normaliseRelation } from '../vocabulary.ts';
import { type Voice, voicesOf } from '../voices.ts';
import { type Locate, locator } from './locate.ts';
import type { StatedFact } from './prompt.ts';

/** A relation is the one part that a model words freely, so it has no room for a sentence. */
const MOST_WORDS_IN_A_RELATION = 5;
const LONGEST_RELATION = 60;
const DAY_MS = 86_400_000;
/** What a wording must keep of its quote: numbers with their signs, and the words that deny or restrict. */
const BINDING =
  /[-−+]?\d[\d.,:]*\d|[-−+]?\d|\b(?:not|no|never|only|except|unless|until|before|after|if|when)\b|n['’]t\b/gi;

/** `byRules` are the facts that the rules found, whose wording stands in where the model's is not borne out. */
export function ground(
  utterance: Utterance,
  stated: readonly StatedFact[],
  byRules: readonly Candidate[] = [],
): Candidate[] {
  const { text, title, mode } = utterance;
  const inText = locator(text);
  const inTitle = locator(title ?? '');
  const voices = mode === 'speech' ? voicesOf(text) : [{ start: 0, end: text.length, own: true, speaker: null }];
  const distinct = new Map<string, Candidate>();
  for (const fact of stated) {
    const quote = fact.quote.trim().replace(/[.!,;。！]$/, '');
    const [voice, span] =
      voices.flatMap((one): [Voice, Span][] => {
        const found = one.own && inText(quote, one);
        return found ? [[one, found]] : [];
      })[0] ?? [];
    const own = { ...utterance, speaker: voice?.speaker ?? utterance.speaker };
    const candidate = span && candidateOf(own, fact, span, byRules, { inText, inTitle });
    if (!candidate) continue;
    const key = `${candidate.span.start} ${candidate.text}`;
    const earlier = distinct.get(key);
    const claims = new Map(
      [...(earlier?.claims ?? []), ...candidate.claims].map((one) => [JSON.stringify(one.triple), one]),
    );
    distinct.set(key, {
      ...(earlier ?? candidate),
      claims: [...claims.values()],
      ...(voice?.speaker && { speaker: voice.speaker }),
    });
  }
  // A fact that shares its clause with another has only its object to itself.
  const all = [...distinct.values()];
  const alone = (one: Candidate): boolean => !all.some((other) => other !== one && overlaps(other.span, one.span));
  return successorsFirst(all.map((one) => (alone(one) ? { ...one, focus: one.span } : one)));
}

/** A subject or object under the name that the rules would give it, and the words of it that the source must have. */
function termOf({ mode, speaker }: Utterance, given: string): { name: string; words: string | null } | null {
  const words = given.replace(/\s+/g, ' ').trim();
  const [, owner = words, owned] = /^(my) (.+)$/i.exec(words) ?? /^(.+?)['’]s (.+)$/.exec(words) ?? [];
  const key = entityKey(owner);
  const personal = [OWNER, 'i', 'me', 'my', 'speaker'].includes(key);
  // A document or a tool cannot speak for the owner of the memory.
  if (mode !== 'speech') return personal || key === 'you' ? null : { name: words, words };
  const self = speaker ?? OWNER;
  if (!personal && key !== entityKey(self)) return { name: words, words };
  return owned ? { name: `${self}'s ${owned}`, words: owned } : { name: self, words: null };
}

/** The earlier words that the model says a fact rests on, where a turn that it was shown has them. */
function leaningOf({ before = [] }: Utterance, words: string): Leaning | null {
  for (let turn = before.length - 1; turn >= 0 && words.trim() !== ''; turn -= 1) {
    const span = before[turn]?.role === 'TOOL' ? null : locator(before[turn]?.text ?? '')(words);
    if (span) return { turn, ...span };
  }
  return null;
}

/** A model's wording could carry in what the source never said, which no erasure would find, or leave out a "not". */
function isFaithful(wording: string, quote: string, allowed: string, whole: boolean): boolean {
  const known = new Set(termsOf(`${allowed} ${OWNER} others`));
  const binding = (words: string): string[] =>
    (words.toLowerCase().match(BINDING) ?? []).map((word) => (/^n/.test(word) ? 'not' : word));
  const [kept, given] = [binding(wording), binding(quote)];
  const denies =
    kept.includes('not') && !given.includes('not') && !/\b(?:nope|nah|none|neither|dont|cant)\b/i.test(quote);
  const terms = new Set(termsOf(wording));
  const complete =
    !whole || (given.every((word) => kept.includes(word)) && termsOf(quote).every((term) => terms.has(term)));
  return terms.size > 0 && [...terms].every((term) => known.has(term)) && !denies && complete;
}

function candidateOf(
  utterance: Utterance,
  fact: StatedFact,
  span: Span,
  byRules: readonly Candidate[],
  { inText, inTitle }: Record<'inText' | 'inTitle', Locate>,
): Candidate | null {
  const { text, speaker, title, mode, before } = utterance;
  const leaning = leaningOf(utterance, fact.restsOn);
  const earlier = leaning ? (before?.[leaning.turn]?.text.slice(leaning.start, leaning.end) ?? '') : '';
  const inEarlier = locator(earlier);
  const claims: Claim[] = [];
  let focus = span;
  const relation = normaliseRelation(fact.relation);
  if (fact.relation.trim() !== '') {
    const subject = termOf(utterance, fact.subject);
    const object = termOf(utterance, fact.object);
    if (!subject || !object || (subject.words === null && object.words === null)) return null;
    if (subject.words !== null && !inText(subject.words) && !inTitle(subject.words) && !inEarlier(subject.words))
      return null;
    // Where the object is the speaker, as in "Ann manages me", the subject is what this fact alone says.
    const own = object.words ?? subject.words ?? '';
    const found = inText(own, span) ?? (inEarlier(own) && span);
    if (!found || relation.length > LONGEST_RELATION || relation.split('_').length > MOST_WORDS_IN_A_RELATION)
      return null;
    focus = found;
    claims.push({
      triple: { subject: subject.name, relation, object: object.name, negated: fact.negated },
      phase: fact.phase,
    });
  }

  const quote = text.slice(span.start, span.end);
  const ruled = byRules.filter((one) => overlaps(one.span, span));
  const same = ruled.find((one) => covers(one.focus, focus)) ?? ruled.find((one) => overlaps(one.focus, focus));
  // One item of a list leaves the others out, and an answer or a correction its small talk.
  const whole = !leaning && ruled.length < 2 && !/,| and | or /.test(quote);
  const allowed = [text, speaker, title, earlier].join(' ');
  const faithful = isFaithful(fact.text, quote, allowed, whole);
  if (!faithful && !same && leaning) return null;
  const plain = (): string => {
    const tokens = sentencesOf(text, utterance, span).flatMap((sentence) => sentence.tokens);
    return mode === 'speech' ? standAlone(newReading(utterance, speaker), tokens).text : quote;
  };
  const listed = claims.length > 0 ? relations.get(relation) : undefined;
  const kind = mode === 'prose' ? 'KNOWLEDGE' : (listed?.kind ?? fact.kind);
  return {
    text: faithful ? fact.text.trim().replace(/\.$/, '') : (same?.text ?? plain()),
    kind,
    claims,
    span,
    focus,
    confidence: Math.min(1, Math.max(0, fact.confidence)),
    importance: listed?.importance ?? (kind === 'EPISODIC' ? 0.4 : 0.5),
    ...validity(fact, utterance),
    leansOn: [
      ...(same?.leansOn ?? []),
      ...(leaning && !same?.leansOn.some(({ turn }) => turn === leaning.turn) ? [leaning] : []),
    ],
    cue: same?.cue ?? (fact.phase === 'began' ? 'change' : null),
  };
}

function validity(
  { from, until, phase }: StatedFact,
  { at, utcOffset }: Utterance,
): Pick<Candidate, 'validFrom' | 'validTo'> {
  const ahead = (utcOffset ?? 0) * 60_000;
  // What has yet to end holds to the end of its last day.
  const [start, end] = [instantOf(from, -ahead), instantOf(until, (phase === 'ended' ? 0 : DAY_MS) - ahead)];
  const validTo = phase === 'ended' && (end === null || end > at) ? at : end;
  // What takes one day, given as its own first and last, is an event, which stays true.
  if (phase !== 'ended' && from === until) return { validFrom: start, validTo: null };
  return { validFrom: start !== null && validTo !== null && start > validTo ? null : start, validTo };
}

function instantOf(date: string, shift: number): Instant | null {
  const time = /^\d{4}(?:-\d\d){0,2}$/.test(date) ? Date.parse(date) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date)
    ? new Date(time + shift).toISOString()
    : null;
}
