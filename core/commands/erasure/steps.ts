/** An erasure from its request to its end. Each function is one command's part; a large erasure takes many commands. */
import { query, type Runner } from '../../../cypher/index.ts';
import { type Draft, erase, put, remove } from '../../base/events.ts';
import { newId } from '../../base/ids.ts';
import { total } from '../../base/pages.ts';
import type { AnyRecord, Erasure, Memory, RecordKind } from '../../base/records.ts';
import { overlaps } from '../../base/spans.ts';
import { fromProperties, type NodeRow, SHAPES } from '../../ledger/nodes.ts';
import { loadNamed } from '../../queries/load/records.ts';
import type { RuleContext } from '../../rules/context.ts';
import { eraseTraced } from '../../rules/erasure/erase.ts';
import { isUnderHold } from '../../rules/erasure/hold-check.ts';
import { type Roots, type Trace, trace } from '../../rules/erasure/trace.ts';
import { settle } from '../../rules/lifecycle/settle.ts';
import { release, withhold } from '../../rules/lifecycle/withhold.ts';
import { type ErasureTarget, NO_TARGET } from './targets.ts';

const SOURCES_IN = query<{ space: string; after: number; limit: number }, { id: string; serial: number }>(
  'erasure/sources-in-space',
);
const LEFT_IN = query<{ tenant: string; space: string }, NodeRow & { labels: string[] }>('erasure/left-in-space');
const ERASED_SO_FAR = query<{ erasure: string }, { count: number }>('erasure/erased-so-far');

/** How many roots one transaction erases, which bounds its memory and how long it keeps the tenant's lock. */
export const BATCH = 250;

export function sizeOf({ memories, sources, cuts }: Omit<ErasureTarget, 'space'>): number {
  return memories.length + sources.length + cuts.length;
}

function update({ journal }: RuleContext, event: Draft, id: string, state: Partial<Erasure['state']>): Erasure {
  const erasure = journal.get('erasure', id);
  const next = { ...erasure, state: { ...erasure.state, ...state } };
  journal.amend(event, put(next));
  return next;
}

/** Records the request. A space is closed in the same step, which hides all of it at once whatever its size. */
export function request(
  context: RuleContext,
  { space, ...resolved }: ErasureTarget,
  content: NonNullable<Erasure['content']>,
  { rejected = null, count = 0, cause }: { rejected?: string | null; count?: number; cause?: Draft },
): Draft & { data: { erasure: string } } {
  const { journal, now } = context;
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
  return event;
}

/** What must not be shown while the erasure waits: what goes whole, and passages that lose words that are no fact's. */
export function doomedBy({ journal }: RuleContext, { erased, cuts }: Trace): Memory[] {
  const ids = new Set(erased);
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
 * Erases the next batch from `place` on, and completes the erasure after the last. Returns where the next begins, or
 * null where it has completed or a legal hold stops it. A batch that was done before changes nothing.
 */
export async function step(
  tx: Runner,
  context: RuleContext,
  id: string,
  place: number,
  cause?: Draft,
): Promise<number | null> {
  const { journal } = context;
  const erasure = await loadNamed(tx, context, 'erasure', id);
  const { space, state } = erasure;
  if (state.completedAt) return null;

  const { roots, next } = await batchAt(tx, erasure, place);
  const found = await trace(tx, context, roots);
  if (await isUnderHold(tx, context, found, state.wholeSpace ? space : null)) {
    if (!state.wholeSpace) withhold(context, doomedBy(context, found), id, cause);
    if (!state.held) {
      const event = journal.emit({ type: 'erasure.deferred', space, cause, data: { erasure: id } });
      update(context, event, id, { held: true, count: Math.max(state.count, found.erased.size) });
    }
    await settle(tx, context);
    return null;
  }

  await eraseTraced(tx, context, found, { erasure: id, rejected: state.rejected, cause });
  if (next === null && erasure.serial !== 0) await release(tx, context, id);
  await settle(tx, context);
  if (next !== null) return next;

  const count = found.erased.size + (erasure.serial === 0 ? 0 : total(await tx.run(ERASED_SO_FAR, { erasure: id })));
  const event = journal.emit({ type: 'erasure.completed', space, cause, data: { erasure: id, count } });
  update(context, event, id, { memories: [], sources: [], cuts: [], completedAt: context.now, held: false, count });
  if (state.wholeSpace && space) await eraseSpaceItself(tx, context, space, id, event);
  return null;
}

async function batchAt(
  tx: Runner,
  { space, state }: Erasure,
  place: number,
): Promise<{ roots: Roots; next: number | null }> {
  if (state.wholeSpace && space) {
    const rows = await tx.run(SOURCES_IN, { space, after: place, limit: BATCH });
    return {
      roots: { sources: rows.map(({ id }) => id) },
      next: rows.length < BATCH ? null : (rows.at(-1)?.serial ?? null),
    };
  }
  const slice = <Item>(items: Item[], offset: number): Item[] =>
    items.slice(Math.max(0, place - offset), Math.max(0, place + BATCH - offset));
  const { memories, sources, cuts } = state;
  return {
    roots: {
      memories: slice(memories, 0),
      sources: slice(sources, memories.length),
      cuts: slice(cuts, memories.length + sources.length),
    },
    next: place + BATCH < sizeOf(state) ? place + BATCH : null,
  };
}

/** With its memories gone, what is left of a space: its name, stray entities, and reasons, notes and purposes. */
async function eraseSpaceItself(
  tx: Runner,
  context: RuleContext,
  space: string,
  erasure: string,
  event: Draft,
): Promise<void> {
  const { journal, scope } = context;
  const kinds = Object.entries(SHAPES) as [RecordKind, { label: string }][];
  const left = (await tx.run(LEFT_IN, { tenant: scope.tenant, space })).flatMap(({ node, labels }): AnyRecord[] =>
    kinds.filter(([, { label }]) => labels.includes(label)).map(([kind]) => fromProperties(kind, node)),
  );
  journal.know(left);
  for (const { kind, id } of left) {
    const record = journal.find(kind, id);
    if (!record?.content || id === erasure) continue;
    if (record.kind === 'entity' || record.kind === 'consent') journal.amend(event, remove(record));
    else if (record.kind === 'space')
      journal.amend(event, erase({ ...record, state: { ...record.state, erasure: null }, content: null }));
    else journal.amend(event, erase({ ...record, content: null }));
  }
}

/** Erases what a reviewer turned down: `memory`, or only words. Under a legal hold it is withheld, and erased later. */
export async function eraseRejected(
  tx: Runner,
  context: RuleContext,
  roots: Partial<ErasureTarget>,
  memory: Memory | null,
  cause: Draft,
): Promise<void> {
  const found = await trace(tx, context, roots);
  if (!(await isUnderHold(tx, context, found, null)))
    return eraseTraced(tx, context, found, { rejected: memory?.id, cause });
  const content = { reason: 'Rejected in a review.', requestedBy: null };
  const event = request(context, { ...NO_TARGET, ...roots, space: cause.space }, content, {
    rejected: memory?.id,
    cause,
  });
  await step(tx, context, event.data.erasure, 0, event);
}
