/** Extracts facts and names by grammar, with no language model. */
import { entityKey } from '../../../base/names.ts';
import { overlaps } from '../../../base/spans.ts';
import { answered } from '../conversation/answers.ts';
import { corrected } from '../conversation/corrections.ts';
import { quotedTokens, type Sentence, sentencesOf } from '../english/sentences.ts';
import { inOtherLanguages } from '../other-languages.ts';
import { relations } from '../relations.ts';
import { type Candidate, type Extraction, type Mention, OWNER, type Utterance } from '../types.ts';
import { describeRelation } from '../vocabulary.ts';
import { type Voice, voicesOf } from '../voices.ts';
import { readSpeech, type Stated } from './facts.ts';
import { type Reading, referent } from './finding.ts';
import { capitalisedWords, mentionOf, namesIn, titleWords } from './mentions.ts';
import { abbreviations, readProse } from './prose.ts';

const EXTRACTOR = { name: 'rules', version: '2' };
/** A person may have been spoken of some turns ago, and a thing only just before. */
const PERSON = /\b(?:s?hes?|him|his|her)\b/i;
const THING = /^[^.!?\n]{0,60}\b(?:they|it|there|its|theyre)\b/i;
/** How much of the end of an earlier turn is read for what a pronoun stands for. */
const ANTECEDENT_CHARACTERS = 400;

function candidateOf({ found, ...stated }: Stated): Candidate {
  const listed = found.flatMap(({ relation }) => relations.get(relation) ?? []);
  const [first] = found;
  const styles =
    first?.relation.match(/^(?:prefers|likes|dislikes)$/) &&
    /answers|replies|responses|explanations/.test(first.object.name);
  const named = listed[0]?.kind === 'SEMANTIC' && first?.loose ? undefined : listed[0]?.kind;
  const kind = styles
    ? 'PROCEDURAL'
    : (first?.kind ?? (stated.kind === 'KNOWLEDGE' ? stated.kind : (named ?? stated.kind)));
  return {
    ...stated,
    kind,
    claims: found.map(({ subject, relation, object, negated = false, phase = 'holds' }) => ({
      triple: { subject, relation, object: object.name, negated },
      phase,
    })),
    confidence: found.some(({ loose }) => !loose) ? 0.9 : 0.75,
    importance: Math.max(kind === 'EPISODIC' ? 0.4 : 0.5, ...listed.map(({ importance }) => importance)),
  };
}

/** "I left Corvane and joined Halcyra": the new value goes first, so that it is what supersedes the old one. */
export function successorsFirst(candidates: readonly Candidate[]): Candidate[] {
  const slot = ({ triple }: Candidate['claims'][number]): string => `${triple.subject}\n${triple.relation}`;
  const filled = new Map(
    candidates
      .flatMap(({ claims }) => claims)
      .filter(({ triple, phase }) => !triple.negated && phase !== 'ended')
      .map((claim) => [slot(claim), entityKey(claim.triple.object)]),
  );
  const replaced = ({ claims }: Candidate): boolean =>
    claims.length > 0 &&
    claims.every((claim) => {
      const own = entityKey(claim.triple.object);
      return (
        claim.phase === 'ended' &&
        describeRelation(claim.triple.relation).values === 'one' &&
        (filled.get(slot(claim)) ?? own) !== own
      );
    });
  return [...candidates.filter((one) => !replaced(one)), ...candidates.filter(replaced)];
}

/** In the order of the text, and none within another. */
function distinct(mentions: readonly Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of mentions.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention);
  }
  return kept;
}

export function newReading(
  { text, at, ofSpeaker = false }: Pick<Utterance, 'text' | 'at' | 'ofSpeaker'>,
  speaker: string | null,
): Reading {
  return {
    ...{
      text,
      at,
      ofSpeaker,
      self: referent(speaker?.trim() || OWNER, 'self'),
      turn: null,
      sentence: 0,
      clause: { start: 0, end: 0 },
    },
    ...{ people: [], lastName: '', thing: null, place: null, meant: new Map(), names: new Set(), topic: null },
    ...{ quoted: new Set(), paired: new Set(), opening: new Set() },
  };
}

/** Reads one voice's sentences, going on from what `known` has met. */
function readVoice(known: Reading, text: string, speaker: string | null, sentences: readonly Sentence[]): Stated[] {
  const { self, names, topic } = newReading({ text, at: known.at }, speaker);
  Object.assign(known, { text, self, names, topic, quoted: quotedTokens(sentences.flatMap(({ tokens }) => tokens)) });
  return readSpeech(known, sentences);
}

/** Whom and what the turns before a message spoke of. */
function readBefore(utterance: Utterance): Reading {
  const reading = newReading(utterance, utterance.speaker);
  const { before = [] } = utterance;
  const opening = utterance.text.slice(0, ANTECEDENT_CHARACTERS);
  const first = PERSON.test(opening)
    ? 0
    : THING.test(opening)
      ? before.findLastIndex(({ role }) => role === 'USER')
      : -1;
  // "It" may have stood for the same thing in the turn before.
  const earliest =
    first > 0 && THING.test(before[first]?.text ?? '') && (before[first]?.text.length ?? 0) < 80
      ? Math.max(0, first - 2)
      : first;
  for (const [turn, { text, role, speaker }] of earliest < 0 ? [] : [...before.entries()].slice(earliest)) {
    const from = Math.max(0, text.length - ANTECEDENT_CHARACTERS);
    const voices = role === 'USER' ? voicesOf(text).filter(({ end }) => end > from) : [];
    reading.turn = turn;
    for (const { own, speaker: label, start, end } of voices) {
      const sentences = own ? sentencesOf(text, utterance, { start: Math.max(start, from), end }) : [];
      readVoice(reading, text, label ?? speaker, sentences.slice(start < from ? 1 : 0));
      if (!own) Object.assign(reading, { people: [], thing: null, place: null });
    }
    if (role === 'USER') continue;
    // An assistant that brings up someone or something else leaves it unclear who is meant.
    const met = [...reading.people, reading.thing, reading.place].map((one) => one?.name).join(' ');
    const others = (text.slice(from).match(/(?<=[\p{Ll},] )\p{Lu}\p{Ll}{2,}/gu) ?? []).filter(
      (name) => !met.includes(name),
    );
    if (others.length > 0)
      Object.assign(reading, { thing: null, place: null, people: reading.people.filter(({ role: own }) => own) });
    if (from > 0) Object.assign(reading, { thing: null, place: null });
  }
  reading.turn = null;
  return reading;
}

function readMessage(
  utterance: Utterance,
  voices: readonly (Voice & { sentences: Sentence[] })[],
): (Stated & Pick<Candidate, 'speaker'>)[] {
  const reading = readBefore(utterance);
  return voices.flatMap(({ own, speaker, sentences }) => {
    if (!own) return [];
    const stated = readVoice(reading, utterance.text, speaker ?? utterance.speaker, sentences);
    const foreign = inOtherLanguages(reading, sentences);
    const all = [...stated.filter(({ span }) => !foreign.some((one) => overlaps(one.span, span))), ...foreign];
    return speaker === null ? all : all.map((one) => ({ ...one, speaker }));
  });
}

export function extractByRules(utterance: Utterance): Extraction {
  const { text, mode } = utterance;
  const stretches = mode === 'speech' ? voicesOf(text) : [{ start: 0, end: text.length, own: true, speaker: null }];
  const voices = stretches.map((voice) => ({ ...voice, sentences: sentencesOf(text, utterance, voice) }));
  const sentences = voices.flatMap((voice) => voice.sentences);
  const seen = capitalisedWords(sentences, utterance.title);
  const title = titleWords(utterance.title);
  const names = new Map(sentences.map((sentence) => [sentence, new Map(namesIn(sentence, seen, title))]));
  const capitalised = [...names].flatMap(([{ tokens }, ranges]) =>
    [...ranges].map((range) => mentionOf(text, tokens.slice(...range))),
  );
  if (mode === 'names')
    return { candidates: [], mentions: distinct(capitalised), extractor: EXTRACTOR, fallback: null };

  const aliases = voices
    .flatMap((voice) => (voice.own ? voice.sentences : []))
    .flatMap((sentence) => abbreviations(text, sentence.tokens, names.get(sentence) ?? new Map()));
  const stated = [
    ...aliases,
    ...(mode === 'speech' ? readMessage(utterance, voices) : readProse(utterance, sentences, [...names.values()])),
  ];
  const byGrammar = stated
    .flatMap(({ found }) => found)
    .flatMap(({ object, subjectMention }) => [object.named ? object : null, subjectMention])
    .flatMap((span) =>
      span ? [{ name: text.slice(span.start, span.end).replace(/\s+/g, ' '), start: span.start, end: span.end }] : [],
    );
  let candidates = successorsFirst(stated.filter(({ focus }) => focus.start < focus.end).map(candidateOf));
  if (mode === 'speech') {
    const read = (other: Utterance): Candidate[] => extractByRules(other).candidates;
    const own = voices[0]?.own && voices[0].speaker === null ? voices[0].sentences : [];
    candidates =
      corrected(utterance, own, candidates, read) ?? answered(utterance, own, candidates, read) ?? candidates;
  }
  return { candidates, mentions: distinct([...capitalised, ...byGrammar]), extractor: EXTRACTOR, fallback: null };
}
