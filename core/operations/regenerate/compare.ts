/** What an extractor may read of a source, and how its facts differ from those that the source now evidences. Pure. */
import { BLANK, blank, hasWords, isErased, isHeld } from '../../base/memory-text.ts';
import { entityKey } from '../../base/names.ts';
import type { Evidence, Memory, Source, Triple } from '../../base/records.ts';
import { overlaps, type Span, subtract } from '../../base/spans.ts';
import { beyondTriples, gistOf } from '../../reading/extract/gist.ts';
import { CALLER, type Proposal, SCREENING } from '../../reading/proposals.ts';
import { Records } from '../../rules/records.ts';

export interface View {
  /** The source's text, blank where its words are erased, held or withheld, or are those of an edited fact. */
  text: string;
  passages: Evidence[];
  /** The evidence of facts that still count on this source. */
  facts: (Evidence & { fact: Memory })[];
}

/** Null where there is nothing to read anew. All that the source cites must be loaded. */
export function viewOf(journal: Records, { state, content }: Source): View | null {
  const cited = state.evidence.map((item) => ({ ...item, fact: journal.get('memory', item.memory) }));
  const facts = cited.filter(({ fact }) => !fact.state.verbatim && !isErased(fact.state.status));
  // What a caption says came in by a check against its image, which reading it anew would go around.
  if (state.type === 'image' || state.undoneBy) return null;
  // The caller's triples took the place of extraction, and still do.
  if (!content || (state.type === 'document' && facts.some(({ fact }) => fact.state.extractor === CALLER.name)))
    return null;
  const masked = facts.filter(
    ({ corrected, fact: { state: own } }) =>
      corrected || isHeld(own.status) || own.status === 'WITHHELD' || own.extractor === SCREENING.name,
  );
  const text = blank(
    content.text,
    masked.map(({ span }) => span),
  );
  const passages = cited
    .filter(
      ({ fact, span }) =>
        fact.state.verbatim && fact.state.status === 'ACTIVE' && hasWords(text.slice(span.start, span.end)),
    )
    .map(({ memory, span, focus }) => ({ memory, span, focus }));
  return passages.length > 0
    ? { text, passages, facts: facts.filter(({ droppedBy, undoneBy }) => !droppedBy && !undoneBy) }
    : null;
}

/** A proposal with its span cut down to words that were read, or none where its own words were not. */
export function inView({ text }: View, proposal: Proposal): Proposal[] {
  const { span, focus } = proposal;
  const holes = [...text.slice(span.start, span.end).matchAll(new RegExp(`${BLANK}+`, 'g'))].map(
    ({ index, 0: run }): Span => ({ start: span.start + index, end: span.start + index + run.length }),
  );
  const read = subtract(span, holes).find(({ start, end }) => start <= focus.start && focus.end <= end);
  return read ? [{ ...proposal, span: read }] : [];
}

export interface Comparison {
  added: Proposal[];
  dropped: View['facts'];
}

function keyOf({ subject, relation, object, negated }: Triple): string {
  return JSON.stringify([entityKey(subject), relation, entityKey(object), negated]);
}

/**
 * Whether a stored fact is the proposed one. Other words for the same triples are a change where another extractor
 * chose them, unless more sources say the fact: each of them has a wording of its own.
 */
function isSame({ state, content }: Memory, { text, claims, extractor }: Proposal): boolean {
  if (!content) return false;
  const triples = claims.map(({ triple }) => triple);
  const own = state.extractor === extractor.name && state.extractorVersion === extractor.version;
  const indexed = triples.every((triple) => content.triples.some((other) => keyOf(other) === keyOf(triple)));
  if (!indexed || content.text === text) return indexed;
  const [was, is] = [gistOf(content.text, content.speaker), gistOf(text, content.speaker)];
  return (
    (own || state.statements > 1) &&
    was.negated === is.negated &&
    beyondTriples(is, triples).every((word) => was.all.includes(word))
  );
}

export function compare(view: View, proposals: readonly Proposal[], guarded: ReadonlySet<string>): Comparison {
  const pairs = view.facts.flatMap((item) =>
    proposals
      .filter((proposal) => overlaps(item.span, proposal.span) && isSame(item.fact, proposal))
      .map((proposal) => ({ fact: item.fact, proposal })),
  );
  const kept = new Set(pairs.flatMap(({ fact, proposal }) => [fact, proposal]));
  // An extractor that was shown only part of a passage says nothing against its facts by missing them.
  const whole = view.passages.filter(({ span }) => !view.text.slice(span.start, span.end).includes(BLANK));
  // Rewording history would make it current again, so it stays as it is too.
  const isOpen = ({ fact, span }: View['facts'][number]): boolean =>
    fact.state.status === 'ACTIVE' && !guarded.has(fact.id) && whole.some((passage) => overlaps(passage.span, span));
  const fixed = view.facts.filter((item) => !isOpen(item));
  return {
    added: proposals.filter(
      (proposal) => !kept.has(proposal) && !fixed.some((item) => overlaps(item.focus, proposal.focus)),
    ),
    dropped: view.facts.filter((item) => isOpen(item) && !kept.has(item.fact)),
  };
}

/** One line of a preview. A fact that other sources still state loses only this source's support. */
export interface Difference {
  change: 'added' | 'changed' | 'dropped';
  source: string;
  /** The fact that is changed or dropped. */
  memory: string | null;
  before: string | null;
  after: string | null;
}

/** A new fact in the same words as a dropped one is a change. */
export function differencesOf(source: string, { added, dropped }: Comparison): Difference[] {
  const unpaired = new Set(added);
  const lost = dropped.map(({ fact, focus }): Difference => {
    const successor = [...unpaired].find((proposal) => overlaps(proposal.focus, focus));
    if (successor) unpaired.delete(successor);
    const texts = { before: fact.content?.text ?? null, after: successor?.text ?? null };
    return { change: successor ? 'changed' : 'dropped', source, memory: fact.id, ...texts };
  });
  return [
    ...lost,
    ...[...unpaired].map(({ text }): Difference => ({
      change: 'added',
      source,
      memory: null,
      before: null,
      after: text,
    })),
  ];
}
