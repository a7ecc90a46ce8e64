/** Keeps what a model stated only as far as the source bears it out. Pure. */
import { entityKey } from '../../../base/names.ts';
import type { Instant } from '../../../base/vocabulary.ts';
import { relations } from '../relations.ts';
import { renderFact } from '../render.ts';
import { type Candidate, OWNER, type Utterance } from '../types.ts';
import { describeRelation, normaliseRelation } from '../vocabulary.ts';
import { type Locate, locator } from './locate.ts';
import type { StatedFact } from './prompt.ts';

/** A relation is the one part that a model words freely, so it has no room for a sentence. */
const MOST_WORDS_IN_A_RELATION = 5;
const LONGEST_RELATION = 60;

export function ground(utterance: Utterance, stated: readonly StatedFact[]): Candidate[] {
  const inText = locator(utterance.text);
  const inTitle = locator(utterance.title ?? '');
  const distinct = new Map(
    stated
      .flatMap((fact) => candidateOf(utterance, fact, inText, inTitle) ?? [])
      .map((candidate) => [`${candidate.span.start} ${candidate.text}`, candidate]),
  );
  // In "I left Corvane and joined Halcyra", the new value goes first, so that it is what supersedes the old one.
  const last = ({ phase, triple }: Candidate): number =>
    Number(phase === 'ended' && describeRelation(triple.relation).values === 'one');
  return [...distinct.values()].sort((a, b) => last(a) - last(b));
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

function candidateOf(utterance: Utterance, fact: StatedFact, inText: Locate, inTitle: Locate): Candidate | null {
  const span = inText(fact.quote.trim().replace(/[.!,;。！]$/, ''));
  const subject = termOf(utterance, fact.subject);
  const object = termOf(utterance, fact.object);
  if (!span || !subject || !object || (subject.words === null && object.words === null)) return null;
  if (subject.words !== null && !inText(subject.words) && !inTitle(subject.words)) return null;
  // Where the object is the speaker, as in "Ann manages me", the subject is what this fact alone says.
  const focus = inText(object.words ?? subject.words ?? '', span);
  const relation = normaliseRelation(fact.relation);
  if (!focus || relation.length > LONGEST_RELATION || relation.split('_').length > MOST_WORDS_IN_A_RELATION)
    return null;

  const triple = { subject: subject.name, relation, object: object.name, negated: fact.negated };
  const listed = relations.get(relation);
  const kind = utterance.mode === 'prose' ? 'KNOWLEDGE' : (listed?.kind ?? fact.kind);
  return {
    // The model's own wording could carry in what the source never said, and no erasure would find it.
    text: renderFact(triple, fact.phase),
    kind,
    triple,
    span,
    focus,
    confidence: Math.min(1, Math.max(0, fact.confidence)),
    importance: listed?.importance ?? (kind === 'EPISODIC' ? 0.4 : 0.5),
    ...validity(fact, utterance.at),
    phase: fact.phase,
  };
}

function validity({ from, until, phase }: StatedFact, at: Instant): Pick<Candidate, 'validFrom' | 'validTo'> {
  const [start, end] = [instantOf(from), instantOf(until)];
  const validTo = phase === 'ended' && (end === null || end > at) ? at : end;
  // What takes one day, given as its own first and last, has not ended before it began.
  if (phase !== 'ended' && start === end) return { validFrom: start, validTo: null };
  return { validFrom: start !== null && validTo !== null && start > validTo ? null : start, validTo };
}

function instantOf(date: string): Instant | null {
  const time = /^\d{4}(?:-\d\d){0,2}$/.test(date) ? Date.parse(date) : NaN;
  const instant = Number.isNaN(time) ? null : new Date(time).toISOString();
  return instant?.startsWith(date) ? instant : null;
}
