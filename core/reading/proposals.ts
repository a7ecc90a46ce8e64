/** From what extractors and screening found in a source, to the facts that are put before policy. Pure. */
import type { Category } from '../base/categories.ts';
import { hasWords } from '../base/memory-text.ts';
import type { Check } from '../base/records.ts';
import { sentenceSpans } from '../base/sentences.ts';
import { overlaps, type Span, union } from '../base/spans.ts';
import type { MemoryKind } from '../base/vocabulary.ts';
import type { EarlierTurn, GivenTriple } from './arrival.ts';
import { beyondTriples, type Gist, gistOf } from './extract/gist.ts';
import { normaliseRelation, renderFact } from './extract/index.ts';
import type { Candidate, Extraction, Leaning } from './extract/types.ts';

/** Words of an earlier source that a fact rests on too, as they were read. */
export type EarlierWords = Omit<Leaning, 'turn'> & { source: string; words: string };

export interface Proposal extends Omit<Candidate, 'leansOn'> {
  /** Of the text, where it has been read already. */
  gist?: Gist;
  leansOn: EarlierWords[];
  /** See `MemoryState.atomic`. */
  atomic: boolean;
  categories: Category[];
  /** Whether its sensitive categories are only doubts, which the embedder was not there to settle. */
  unscreened?: boolean;
  extractor: Extraction['extractor'];
  /** For what a caption says. */
  check?: Check;
}

/** A candidate whose spans count from the start of its source, with who found it. */
export type Found = Omit<Candidate, 'leansOn'> & Pick<Extraction, 'extractor'> & Pick<Proposal, 'leansOn'>;

export const CALLER = { name: 'caller', version: '1' };
export const SCREENING = { name: 'screening', version: '1' };

export const MARKER = /\[(?:(?:secret|blocked):[\w-]+|erased)\]/g;

export function withoutMarkers(text: string): string {
  return text.replace(MARKER, '');
}

export function shifted<Item extends Span>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by };
}

/** The candidates of one passage, less those that are about something that was cut out. */
export function foundIn(
  { candidates, extractor }: Extraction,
  passage: Span,
  before: readonly EarlierTurn[] = [],
): Found[] {
  return candidates
    .filter(({ text }) => !/\[(?:secret|blocked):/.test(text))
    .map((found) => ({
      ...found,
      claims: found.claims.filter(({ triple }) => hasWords(triple.subject) && hasWords(triple.object)),
      span: shifted(found.span, passage.start),
      focus: shifted(found.focus, passage.start),
      leansOn: found.leansOn.map(({ turn, ...words }) => {
        const { source = '', text = '' } = before[turn] ?? {};
        return { ...words, source, words: text.slice(words.start, words.end) };
      }),
      extractor,
    }));
}

export function factProposal(found: Found, categories: Category[], speaker: string | null): Proposal {
  const triples = found.claims.map(({ triple }) => triple);
  if (found.extractor === CALLER) return { ...found, atomic: true, categories };
  const gist = gistOf(found.text, found.speaker ?? speaker);
  return { ...found, gist, atomic: triples.length === 1 && beyondTriples(gist, triples).length === 0, categories };
}

/** A fact whose text is the source's own words: a statement given as one, or a sentence that screening holds. */
export function statementProposal(
  text: string,
  span: Span,
  inside: readonly Found[],
  rest: Pick<Proposal, 'categories' | 'extractor' | 'unscreened'> & { kind: MemoryKind | null },
): Proposal {
  const [first] = inside;
  const only = inside.length === 1 ? first : undefined;
  // A held "yes" means nothing by itself.
  const leaning =
    only &&
    only.leansOn.length > 0 &&
    !hasWords(text.slice(span.start, only.span.start) + text.slice(only.span.end, span.end))
      ? only
      : undefined;
  return {
    ...rest,
    text: leaning?.text ?? text.slice(span.start, span.end).trim(),
    kind: rest.kind ?? first?.kind ?? 'SEMANTIC',
    claims: inside.flatMap(({ claims }) => claims),
    leansOn: inside.flatMap(({ leansOn }) => leansOn),
    cue: first?.cue ?? null,
    speaker: first?.speaker,
    atomic: false,
    span,
    focus: span,
    confidence: 1,
    importance: Math.max(0.7, ...inside.map(({ importance }) => importance)),
    validFrom: only?.validFrom ?? null,
    validTo: only?.validTo ?? null,
  };
}

/** The caller's triples, each resting on the sentence that names its object, nearest after its subject. */
export function givenFacts(text: string, passages: readonly Span[], triples: readonly GivenTriple[]): Found[] {
  const folded = text.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length));
  const find = (name: string, from = 0): Span | undefined => {
    const start = folded.indexOf(name.toLowerCase(), from);
    return start < 0 ? undefined : { start, end: Math.min(start + name.length, text.length) };
  };
  const sentences = new Map<Span, Span[]>();
  const sentencesIn = (passage: Span): Span[] => {
    if (!sentences.has(passage))
      sentences.set(
        passage,
        sentenceSpans(text.slice(passage.start, passage.end)).map((span) => shifted(span, passage.start)),
      );
    return sentences.get(passage)!;
  };
  return triples.flatMap((given): Found[] => {
    const subject = find(given.subject);
    const object = find(given.object, subject?.end) ?? find(given.object);
    const anchor = object ?? subject;
    const passage = passages.find(({ end }) => end > (anchor?.start ?? 0));
    if (!passage) return [];
    const span = anchor ? sentenceAround(anchor, sentencesIn(passage)) : passage;
    const triple = { ...given, relation: normaliseRelation(given.relation), negated: false };
    const focus = object ?? { start: span.start, end: span.start };
    const stated = { text: renderFact(triple), kind: 'KNOWLEDGE', span, focus, cue: null } as const;
    return [
      {
        ...stated,
        claims: [{ triple, phase: 'holds' }],
        leansOn: [],
        confidence: 1,
        importance: 0.5,
        validFrom: null,
        validTo: null,
        extractor: CALLER,
      },
    ];
  });
}

function sentenceAround(words: Span, sentences: readonly Span[]): Span {
  return union([words, ...sentences.filter((sentence) => overlaps(sentence, words))])[0] ?? words;
}
