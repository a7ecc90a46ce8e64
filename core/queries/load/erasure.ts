/** Loading all that an erasure reaches. */
import { query, type Runner } from '../../../cypher/index.ts';
import { total } from '../../base/pages.ts';
import type { Memory, RecordKind } from '../../base/records.ts';
import { fromProperties, type NodeRow, recordsIn, SHAPES } from '../../ledger/nodes.ts';
import type { LoadContext } from '../../rules/context.ts';
import { pixelsCut } from '../../rules/erasure/images.ts';
import {
  BATCH,
  type ErasureBatch,
  type ErasureTarget,
  sizeOf,
  sliceOf,
  wholeSpacesOf,
} from '../../rules/erasure/steps.ts';
import { changedBy, type Roots, type Trace, trace } from '../../rules/erasure/trace.ts';
import type { Replies, Tracing, Wanted } from '../../rules/erasure/wanted.ts';
import { originOf } from '../../rules/undo/history.ts';
import { loadNaming } from './entities.ts';
import { load } from './records.ts';
import { loadReviewsOf, loadSourcesOf, loadSurroundings, loadWithheld } from './surroundings.ts';

type Ids = { id: string };

const ATTACHED = query<{ ids: readonly string[] }, Ids>('images/attached');
const WITHOUT_PIXELS = query<{ ids: string[] }, NodeRow>('images/without-pixels');
const DERIVED = query<{ ids: readonly string[] }, Ids>('erasure/derived');
const REPLIES = query<{ tenant: string; memories: { id: string; shownAs: string[] }[]; following: number }, Replies>(
  'erasure/replies',
);
const STANDING_HOLDS = query<{ tenant: string }, NodeRow>('erasure/standing-holds');
export const SOURCES_IN = query<{ spaces: readonly string[]; after: number; limit: number }, Ids & { serial: number }>(
  'erasure/sources-in-space',
);
const LEFT_IN = query<{ tenant: string; space: string }, NodeRow & { labels: string[] }>('erasure/left-in-space');
const ERASED_SO_FAR = query<{ erasure: string }, { count: number }>('erasure/erased-so-far');

/** How many later messages of conversations are read for one erasure, shared among its memories. */
const MOST_FOLLOWING = 20_000;

/** Follows the roots to all that must go with them, and leaves those memories and sources in the journal. */
export function loadTrace(tx: Runner, context: LoadContext, roots: Roots): Promise<Trace> {
  return follow(tx, context, trace(context.journal, roots));
}

/** Runs a tracing to its end, bringing it what it asks for. */
export async function follow<Result>(tx: Runner, context: LoadContext, tracing: Tracing<Result>): Promise<Result> {
  let step = tracing.next();
  while (!step.done) step = tracing.next((await supply(tx, context, step.value)) ?? []);
  return step.value;
}

/** Loads the assistant's messages that could echo each memory, which a recall may have shown as any of `shownAs`. */
export async function loadReplies(
  tx: Runner,
  context: LoadContext,
  memories: { id: string; shownAs: string[] }[],
): Promise<Replies[]> {
  const following = Math.max(10, Math.floor(MOST_FOLLOWING / memories.length));
  const rows = await tx.run(REPLIES, { tenant: context.scope.tenant, memories, following });
  await load(
    tx,
    context,
    'source',
    rows.flatMap(({ replies }) => replies),
  );
  return rows;
}

async function supply(tx: Runner, context: LoadContext, wanted: Wanted): Promise<Replies[] | void> {
  if (wanted.need === 'replies') return loadReplies(tx, context, wanted.memories);
  const { ids } = wanted;
  if (ids.length === 0) return;
  switch (wanted.need) {
    case 'memories':
      return load(tx, context, 'memory', ids);
    case 'sources':
      return load(tx, context, 'source', ids);
    case 'sourcesOf':
      return loadSourcesOf(tx, context.journal, ids);
    case 'surroundings':
      return loadSurroundings(tx, context, new Set(ids));
    case 'attached':
      return load(
        tx,
        context,
        'source',
        (await tx.run(ATTACHED, { ids })).map(({ id }) => id),
      );
    case 'derived':
      return load(
        tx,
        context,
        'memory',
        (await tx.run(DERIVED, { ids })).map(({ id }) => id),
      );
  }
}

export async function loadHolds(tx: Runner, { journal, scope }: LoadContext): Promise<void> {
  journal.know(recordsIn('hold', await tx.run(STANDING_HOLDS, { tenant: scope.tenant })));
}

/** Traces the roots, and loads what erasing them needs besides. `rewritten` are memories that the command edits first. */
export async function loadErasure(
  tx: Runner,
  context: LoadContext,
  roots: Roots,
  rewritten: readonly Memory[] = [],
): Promise<Trace> {
  const { journal } = context;
  const found = await loadTrace(tx, context, roots);
  const changed = changedBy(journal, found);
  await load(tx, context, 'memory', changed.map(originOf));
  const pixels = pixelsCut(journal, found.cuts.keys());
  if (pixels.length > 0) journal.know(recordsIn('image', await tx.run(WITHOUT_PIXELS, { ids: pixels })));
  await loadNaming(tx, journal, [...changed, ...rewritten]);
  // The notes on what was rejected earlier go when nothing is left of their source.
  const cited = [...found.cuts.keys()].flatMap((id) => journal.get('source', id).state.evidence);
  const earlier = cited.flatMap(({ memory }) => (journal.find('memory', memory)?.content === null ? [memory] : []));
  await loadReviewsOf(tx, journal, [...changed.map(({ id }) => id), ...earlier]);
  await loadHolds(tx, context);
  return found;
}

/** Loads the batch that begins at `place`. `erasure` is the id of one that is stored. */
export async function loadBatch(
  tx: Runner,
  context: LoadContext,
  target: ErasureTarget,
  place = 0,
  erasure: string | null = null,
): Promise<ErasureBatch> {
  const { roots, next } = await rootsAt(tx, target, place);
  const found = await loadErasure(tx, context, roots);
  if (next !== null) return { found, next, erasedBefore: 0 };
  for (const space of wholeSpacesOf(target)) await loadLeftIn(tx, context, space);
  await load(tx, context, 'review', target.notes ?? []);
  if (erasure === null) return { found, next, erasedBefore: 0 };
  await loadWithheld(tx, context, erasure);
  return { found, next, erasedBefore: total(await tx.run(ERASED_SO_FAR, { erasure })) };
}

/** Places count through what the target lists, and then through the serials of its whole spaces' sources. */
async function rootsAt(
  tx: Runner,
  target: ErasureTarget,
  place: number,
): Promise<{ roots: Roots; next: number | null }> {
  const [listed, size, spaces] = [sliceOf(target, place), sizeOf(target), wholeSpacesOf(target)];
  if (listed.next !== null || spaces.length === 0) return listed;
  const rows = await tx.run(SOURCES_IN, { spaces, after: Math.max(0, place - size), limit: BATCH });
  return {
    roots: { ...listed.roots, sources: [...(listed.roots.sources ?? []), ...rows.map(({ id }) => id)] },
    next: rows.length < BATCH ? null : size + rows.at(-1)!.serial,
  };
}

async function loadLeftIn(tx: Runner, { journal, scope }: LoadContext, space: string): Promise<void> {
  const kinds = Object.entries(SHAPES) as [RecordKind, { label: string }][];
  for (const { node, labels } of await tx.run(LEFT_IN, { tenant: scope.tenant, space })) {
    journal.know(kinds.filter(([, { label }]) => labels.includes(label)).map(([kind]) => fromProperties(kind, node)));
  }
}
