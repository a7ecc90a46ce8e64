/** Extracts facts and names by grammar, with no language model. */
import { entityKey } from '../../../base/names.ts';
import type { Instant } from '../../../base/vocabulary.ts';
import { sentencesOf } from '../english/sentences.ts';
import { relations } from '../relations.ts';
import { renderFact } from '../render.ts';
import type { Candidate, Extraction, Mention, Utterance } from '../types.ts';
import { describeRelation } from '../vocabulary.ts';
import type { Placed } from './finding.ts';
import { capitalisedWords, mentionOf, namesIn, titleWords } from './mentions.ts';
import { abbreviations, readProse } from './prose.ts';
import { readSpeech } from './speech.ts';

const EXTRACTOR = { name: 'rules', version: '1' };
/** How long a stay lasts when no end is given. */
const STAY_MS = 7 * 86_400_000;

function validity({ times, phase, relation, negated }: Placed, at: Instant): Pick<Candidate, 'validFrom' | 'validTo'> {
  const date = (...wanted: string[]): Instant | null =>
    times.find(({ role, date }) => date && wanted.includes(role))?.date ?? null;
  const until = date('until');
  if (relation === 'staying_in')
    return { validFrom: null, validTo: until ?? new Date(Date.parse(at) + STAY_MS).toISOString() };
  if (/^born_|^due_on$|_is$|^favourite_/.test(relation)) return { validFrom: null, validTo: null };
  if (phase !== 'ended') return { validFrom: negated ? date('since') : date('at', 'since', 'for'), validTo: until };
  // "I left in 2020" dates the end, and "I lived there in 2020" the time itself.
  const validFrom = until || !negated ? date('at') : null;
  const end = until ?? (negated ? date('at', 'since') : times.find((when) => when.end)?.end) ?? at;
  return { validFrom, validTo: end < at ? end : at };
}

function candidateOf(found: Placed, at: Instant): Candidate {
  const { subject, relation, object, phase = 'holds', negated = false, span } = found;
  const listed = relations.get(relation);
  const { validFrom, validTo } = validity(found, at);
  const sentence = renderFact({ subject, relation, object: object.shown, negated }, phase);
  const opening = sentence.slice(0, subject.length);
  const kind =
    found.kind ??
    (relation === 'prefers' && /answers|replies|responses|explanations/.test(object.name)
      ? 'PROCEDURAL'
      : (listed?.kind ?? 'SEMANTIC'));
  return {
    text: found.says ? `${opening} ${found.says}` : sentence,
    kind,
    triple: { subject, relation, object: object.name, negated },
    span: { start: Math.min(span.start, object.start), end: Math.max(span.end, object.end) },
    focus: { start: object.start, end: object.end },
    confidence: found.loose ? 0.75 : 0.9,
    importance: listed?.importance ?? (kind === 'EPISODIC' ? 0.4 : 0.5),
    validFrom,
    validTo,
    phase,
  };
}

/** "I left Corvane and joined Halcyra": the new value goes first, so that it is what supersedes the old one. */
function successorsFirst(candidates: readonly Candidate[]): Candidate[] {
  const slot = ({ triple }: Candidate): string => `${triple.subject}\n${triple.relation}`;
  const filled = new Map(
    candidates.filter(({ triple, phase }) => !triple.negated && phase !== 'ended').map((one) => [slot(one), one]),
  );
  const replaced = (one: Candidate): boolean => {
    const successor = filled.get(slot(one))?.triple.object;
    return (
      one.phase === 'ended' &&
      describeRelation(one.triple.relation).values === 'one' &&
      successor !== undefined &&
      entityKey(successor) !== entityKey(one.triple.object)
    );
  };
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

export function extractByRules(utterance: Utterance): Extraction {
  const { text, mode, at } = utterance;
  const { sentences, quoted } = sentencesOf(text, at);
  const seen = capitalisedWords(sentences, utterance.title);
  const title = titleWords(utterance.title);
  const names = sentences.map((sentence) => new Map(namesIn(sentence, seen, title)));
  const capitalised = sentences.flatMap(({ tokens }, index) =>
    [...(names[index] ?? [])].map((range) => mentionOf(text, tokens.slice(...range))),
  );

  const stated =
    mode === 'speech'
      ? readSpeech(utterance, sentences, quoted)
      : mode === 'prose'
        ? readProse(utterance, sentences, names)
        : [];
  const aliases =
    mode === 'names'
      ? []
      : sentences.flatMap(({ tokens }, index) => abbreviations(text, tokens, names[index] ?? new Map()));
  const found = [...aliases.map((one): Placed => ({ ...one, kind: 'KNOWLEDGE' })), ...stated];

  const byGrammar = found
    .flatMap(({ object, subjectMention }) => [object.named ? object : null, subjectMention])
    .flatMap((span) =>
      span ? [{ name: text.slice(span.start, span.end).replace(/\s+/g, ' '), start: span.start, end: span.end }] : [],
    );
  const candidates = successorsFirst(found.map((one) => candidateOf(one, at)));
  return { candidates, mentions: distinct([...capitalised, ...byGrammar]), extractor: EXTRACTOR, fallback: null };
}
