/** An erasure from its request to its end. Each function is one command's part; a large erasure takes many commands. */
import { Refusal } from '../../base/errors.ts';
import { type Draft, erase, put, remove } from '../../base/events.ts';
import type { Erasure, Memory } from '../../base/records.ts';
import { overlaps } from '../../base/spans.ts';
import type { RuleContext } from '../context.ts';
import { release, withhold } from '../lifecycle/withhold.ts';
import { Records } from '../records.ts';
import { eraseTraced } from './erase.ts';
import { isUnderHold } from './holds.ts';
import { countedIn, type Roots, type Trace } from './trace.ts';

/** `space` is null where it spans several. `names` are an entity's, which a preview looks for; they are never stored. */
export type ErasureTarget = Pick<
  Erasure['state'],
  'wholeSpace' | 'memories' | 'sources' | 'cuts' | 'spaces' | 'notes' | 'kind' | 'prints'
> & {
  space: string | null;
  names?: string[];
};

export const NO_TARGET: ErasureTarget = { space: null, wholeSpace: false, memories: [], sources: [], cuts: [] };

/** One transaction's part of an erasure, traced. */
export interface ErasureBatch {
  found: Trace;
  /** Where the next begins; null for the last. */
  next: number | null;
  /** For the last, how many memories those before it erased. */
  erasedBefore: number;
}

/** How many roots one transaction erases, which bounds its memory and how long it keeps the tenant's lock. */
export const BATCH = 250;

export function sizeOf({ memories, sources, cuts }: Omit<ErasureTarget, 'space'>): number {
  return memories.length + sources.length + cuts.length;
}

export function wholeSpacesOf({ wholeSpace, space, spaces }: ErasureTarget): string[] {
  return wholeSpace && space ? [space] : (spaces ?? []);
}

/** A receipt for nothing would be taken for proof that something is gone. */
export function needSomething(journal: Records, target: ErasureTarget): void {
  const { memories, sources, cuts, notes } = target;
  // What a query found need not be loaded, and is not erased.
  const stands = (kind: 'space' | 'memory' | 'source') => (id: string) => journal.find(kind, id)?.content !== null;
  const named =
    wholeSpacesOf(target).some(stands('space')) || memories.some(stands('memory')) || sources.some(stands('source'));
  if (named || cuts.length > 0 || notes?.length) return;
  throw new Refusal('NOT_FOUND', 'Nothing matches that, or it is erased already. No erasure was recorded.');
}

function update({ journal }: RuleContext, event: Draft, id: string, state: Partial<Erasure['state']>): Erasure {
  const erasure = journal.get('erasure', id);
  const next = { ...erasure, state: { ...erasure.state, ...state } };
  journal.amend(event, put(next));
  return next;
}

/** Records the request. A space is closed in the same step, which hides all of it at once whatever its size. */
export function requestErasure(
  context: RuleContext,
  { space, names, ...resolved }: ErasureTarget,
  content: NonNullable<Erasure['content']>,
  { rejected = null, count = 0, cause }: { rejected?: string | null; count?: number; cause?: Draft },
): Draft & { data: { erasure: string } } {
  const { journal, now, newId } = context;
  const state = { ...resolved, requestedAt: now, completedAt: null, count, held: false, rejected };
  const erasure: Erasure = { kind: 'erasure', id: newId(), serial: 0, space, state, content };
  const event = {
    type: 'erasure.requested' as const,
    space,
    cause,
    data: { erasure: erasure.id },
    changes: [put(erasure)],
  };
  journal.emit(event);
  if (resolved.wholeSpace && space) {
    const open = journal.get('space', space);
    journal.amend(event, put({ ...open, state: { ...open.state, erasure: erasure.id } }));
  }
  for (const id of resolved.spaces ?? []) {
    const open = journal.get('space', id);
    const changes = [put({ ...open, state: { ...open.state, erasure: erasure.id } })];
    journal.emit({ ...event, space: id, cause: event, changes });
  }
  return event;
}

/** What must not be shown while the erasure waits: what goes whole, and passages that lose words that are no fact's. */
export function doomedBy(journal: Records, { erased, cuts, labels }: Trace): Memory[] {
  const ids = new Set(erased);
  for (const source of labels.keys()) {
    for (const { memory } of journal.get('source', source).state.evidence) ids.add(memory);
  }
  for (const [source, spans] of cuts) {
    const { evidence } = journal.get('source', source).state;
    const unmarked = spans.filter(
      (cut) =>
        !evidence.some(({ memory, span }) => erased.has(memory) && span.start <= cut.start && cut.end <= span.end),
    );
    for (const { memory, span } of evidence) {
      if (unmarked.some((cut) => overlaps(cut, span)) && journal.get('memory', memory).state.verbatim) ids.add(memory);
    }
  }
  return [...ids].map((id) => journal.get('memory', id));
}

/**
 * Erases a batch, and completes the erasure after the last. Returns where the next begins, or null where it has
 * completed or a legal hold stops it. A batch that was done before changes nothing.
 */
export function eraseBatch(
  context: RuleContext,
  id: string,
  { found, next, erasedBefore }: ErasureBatch,
  cause?: Draft,
): number | null {
  const { journal } = context;
  const { space, state } = journal.get('erasure', id);
  if (isUnderHold(journal, found, wholeSpacesOf({ ...state, space }))) {
    if (!state.wholeSpace) withhold(context, doomedBy(journal, found), id, cause);
    if (!state.held) {
      const event = journal.emit({ type: 'erasure.deferred', space, cause, data: { erasure: id } });
      update(context, event, id, { held: true, count: Math.max(state.count, countedIn(found).length) });
    }
    return null;
  }

  eraseTraced(context, found, { erasure: id, rejected: state.rejected, cause });
  if (next !== null) return next;
  release(context, id);
  for (const review of (state.notes ?? []).map((note) => journal.get('review', note))) {
    journal.emit({
      type: 'records.erased',
      space: review.space,
      cause,
      changes: [erase({ ...review, content: null })],
    });
  }
  for (const whole of state.spaces ?? []) {
    eraseSpaceItself(context, whole, id, journal.emit({ type: 'records.erased', space: whole, cause }));
  }
  const count = countedIn(found).length + erasedBefore;
  const event = journal.emit({ type: 'erasure.completed', space, cause, data: { erasure: id, count } });
  update(context, event, id, {
    memories: [],
    sources: [],
    cuts: [],
    notes: null,
    completedAt: context.now,
    held: false,
    count,
  });
  if (state.wholeSpace && space) eraseSpaceItself(context, space, id, event);
  return null;
}

/** Hides part of what a large erasure will take, of which there are `count` memories in all. */
export function hideDoomed(context: RuleContext, id: string, memories: readonly string[], count: number): void {
  const { journal } = context;
  const { state } = journal.get('erasure', id);
  if (state.completedAt) return;
  withhold(
    context,
    memories.map((memory) => journal.get('memory', memory)),
    id,
  );
  const [event] = journal.events;
  if (event && state.count === 0) update(context, event, id, { count });
}

/** The roots of the batch that begins at `place`, and where the next begins. */
export function sliceOf(target: ErasureTarget, place: number): { roots: Roots; next: number | null } {
  const slice = <Item>(items: Item[], offset: number): Item[] =>
    items.slice(Math.max(0, place - offset), Math.max(0, place + BATCH - offset));
  const { memories, sources, cuts } = target;
  return {
    roots: {
      memories: slice(memories, 0),
      sources: slice(sources, memories.length),
      cuts: slice(cuts, memories.length + sources.length),
    },
    next: place + BATCH < sizeOf(target) ? place + BATCH : null,
  };
}

/** With its memories gone, what is left of a space: its name, stray entities, and reasons, notes and purposes. */
function eraseSpaceItself({ journal }: RuleContext, space: string, erasure: string, event: Draft): void {
  for (const record of [...journal]) {
    if (record.space !== space || !record.content || record.id === erasure) continue;
    if (record.kind === 'entity' || record.kind === 'consent') journal.amend(event, remove(record));
    else if (record.kind === 'space')
      journal.amend(event, erase({ ...record, state: { ...record.state, erasure: null }, content: null }));
    else journal.amend(event, erase({ ...record, content: null }));
  }
}

/** Erases what a reviewer turned down: `memory`, or only words. Under a legal hold it is withheld, and erased later. */
export function eraseRejected(
  context: RuleContext,
  roots: Partial<ErasureTarget>,
  found: Trace,
  memory: Memory | null,
  cause: Draft,
): void {
  if (!isUnderHold(context.journal, found)) return eraseTraced(context, found, { rejected: memory?.id, cause });
  const content = { reason: 'Rejected in a review.', requestedBy: null };
  const event = requestErasure(context, { ...NO_TARGET, ...roots, space: cause.space, kind: 'REJECTION' }, content, {
    rejected: memory?.id,
    cause,
  });
  eraseBatch(context, event.data.erasure, { found, next: null, erasedBefore: 0 }, event);
}
