/** Each piece of evidence as the statement that it once was, fit to be put before the capture rules again. */
import { BLANK, isErased } from '../../base/memory-text.ts';
import type { Evidence, Memory, Source } from '../../base/records.ts';
import { overlaps } from '../../base/spans.ts';
import { termsOf } from '../../base/terms.ts';
import { type Proposal, SCREENING } from '../../reading/proposals.ts';
import { isUnscreened } from '../capture/rescreen.ts';
import type { Records } from '../records.ts';
import { type Arrived, type History, isDerivation, type Step } from './history.ts';

/** What the rules alone draw from a stretch of a source. No model is asked. */
export type Reader = (source: Source, passage: Evidence['span']) => Proposal[];

export type Statement = {
  source: Source;
  /** Its place in the source's evidence. */
  index: number;
  /** The memory that it is evidence for now. */
  cited: Memory;
  /** The id of the one that it became or joined at the time, by which later acts name it. */
  first: string;
  arrived: Arrived;
} & (
  | { form: 'kept'; record: Memory }
  | { form: 'edit'; step: Step; own: Proposal }
  /** `again` repeats the fact that it joined. `own` is all that its own words say, for where that fact is not there. */
  | { form: 'said'; again: Proposal; own: Proposal; passage: string | null }
);

export function keyOf({ source, index }: Pick<Statement, 'source' | 'index'>): string {
  return `${source.id} ${index}`;
}

/** Of the memories that the history tells of, undone or not, in the order of their arrival. */
export function statementsIn(journal: Records, { steps, arrivals }: History, read: Reader): Statement[] {
  const edits = new Map(
    [...steps.values()].flat().flatMap((step) => (step.type === 'memory.edited' ? [[step.position, step]] : [])),
  );
  const worded = new Set<string>();
  const sources = [...arrivals].sort(([, a], [, b]) => a.position - b.position);

  return sources.flatMap(([id, arrived]) => {
    const source = journal.get('source', id);
    const readings = new Map<Evidence, Proposal[]>();
    return source.state.evidence.flatMap((item, index): Statement[] => {
      const story = steps.get(item.memory);
      if (!story || item.droppedBy) return [];
      const cited = journal.get('memory', item.memory);
      const first = item.formerly ?? cited.id;
      const common = { source, index, cited, first, arrived };
      if (isErased(cited.state.status)) return [{ ...common, form: 'kept', record: cited }];
      if (cited.state.verbatim || isDerivation(source)) {
        const { state, content } = story[0]?.memory ?? cited;
        const record = {
          ...cited,
          state,
          content: cited.content && { ...cited.content, validTo: content?.validTo ?? null },
        };
        return [{ ...common, form: 'kept', record }];
      }

      const step = edits.get(arrived.position);
      const wording = step?.memory.content
        ? step.memory
        : (wordingOf(steps.get(first) ?? [], arrived) ?? (item.corrected ? undefined : cited));
      if (!wording?.content) return [];
      const recorded = proposalOf(wording, item);
      const words = `${first} ${recorded.text}`;
      const isFirst = !worded.has(words);
      worded.add(words);
      if (step) return [{ ...common, form: 'edit', step: { ...step, memory: wording }, own: recorded }];

      // A source's passages come first in its evidence.
      const around = source.state.evidence.find(({ span }) => overlaps(span, item.span)) ?? item;
      if (!readings.has(around)) readings.set(around, read(source, around.span));
      const reading = readingOf(readings.get(around) ?? [], item, recorded.text);
      const passage = source.state.type === 'entry' ? null : around.memory;
      return [{ ...common, form: 'said', passage, ...proposalsFor(source, recorded, reading, isFirst) }];
    });
  });
}

/** The fact as it was first stored with the words that it had when a source arrived, or that the source gave it. */
function wordingOf(story: readonly Step[], arrived: Arrived): Memory | undefined {
  const text = (story.findLast(({ position }) => position < arrived.position) ?? story[0])?.memory.content?.text;
  return story.find(({ memory }) => text && memory.content?.text === text && !isUnscreened(memory))?.memory;
}

/** Without the dates that reconciling gave it. */
export function proposalOf({ state, content }: Memory, { span, focus }: Evidence): Proposal {
  const { text = '', triples = [], categories = [], validFrom = null, validTo = null } = content ?? {};
  const { kind, atomic, confidence, importance, checker, support } = state;
  const until = state.supersededBy === null ? validTo : null;
  const phase = until !== null && until <= state.at ? 'ended' : 'holds';
  return {
    ...{ text, kind, atomic, confidence, importance, categories, span, focus, cue: null, leansOn: [] },
    speaker: content?.speaker ?? undefined,
    claims: triples.map(({ subject, relation, object, negated }) => ({
      triple: { subject, relation, object, negated },
      phase,
    })),
    validFrom: validFrom === state.at ? null : validFrom,
    validTo: until,
    extractor: { name: state.extractor ?? '', version: state.extractorVersion ?? '' },
    check: { checker, support },
  };
}

function readingOf(proposals: readonly Proposal[], { span, focus }: Evidence, text: string): Proposal | undefined {
  const near = proposals.filter((proposal) => overlaps(proposal.span, span));
  return (
    near.find((proposal) => proposal.text === text) ??
    near.find((proposal) => proposal.focus.start === focus.start && proposal.focus.end === focus.end) ??
    near.find((proposal) => overlaps(proposal.focus, focus))
  );
}

/**
 * The ledger keeps a fact's words and not how they were said, nor the words of those who repeated it. Reading the
 * source again tells both. What screening and an image's check found is taken from the record.
 */
function proposalsFor(
  source: Source,
  recorded: Proposal,
  reading: Proposal | undefined,
  isFirst: boolean,
): { again: Proposal; own: Proposal } {
  const { text, kind, categories, check, confidence, extractor } = recorded;
  // A sentence that screening holds is a statement in its own words.
  const reread =
    extractor.name === SCREENING.name
      ? undefined
      : reading && { ...reading, categories, check, kind: kind === 'SYSTEM' ? kind : reading.kind };
  if (isFirst) {
    const own = reread?.text === text ? { ...reread, kind, confidence, extractor } : recorded;
    return { again: own, own };
  }
  const alike = reread?.extractor.name === extractor.name && reread.extractor.version === extractor.version;
  return { again: alike ? reread : recorded, own: reread ?? quoted(source, recorded) };
}

/** Where the rules can't read the words, the fact keeps its wording only if they have all of it. */
function quoted({ content }: Source, recorded: Proposal): Proposal {
  const quote = (content?.text ?? '').slice(recorded.span.start, recorded.span.end).replaceAll(BLANK, '').trim();
  const said = new Set(termsOf([quote, content?.speaker ?? 'user', content?.title].join(' ')));
  const has = (words: string): boolean => termsOf(words).every((term) => said.has(term));
  if (has(recorded.text)) return recorded;
  return {
    ...recorded,
    text: quote,
    atomic: false,
    claims: recorded.claims.filter(({ triple }) => has(triple.object)),
  };
}
