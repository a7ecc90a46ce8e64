/** What an erasure would take, and what it would leave. */
import { query } from '../../cypher/index.ts';
import { BLANK, hasWords } from '../base/memory-text.ts';
import { type Page, pageOfList, type PageRequest } from '../base/pages.ts';
import type { Memory } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { overlaps, within } from '../base/spans.ts';
import { findRecords } from '../ledger/read.ts';
import type { LoadContext } from '../rules/context.ts';
import { type ErasureTarget, wholeSpacesOf } from '../rules/erasure/steps.ts';
import type { Trace } from '../rules/erasure/trace.ts';
import { type Excerpt, loadPlan, type Plan } from './erasure-plan.ts';
import { findStaying } from './erasure-staying.ts';
import { pageOfMemories } from './erasures.ts';
import { type ForgetTarget, resolveTarget, UNERASED } from './load/erasure-targets.ts';
import { readContext } from './load/records.ts';
import { listMemories } from './memories/list.ts';
import type { Store } from './store.ts';

const MEMORIES_IN = query<{ spaces: readonly string[] }, { id: string }>('erasure/memories-in-space');

export interface ErasurePreview {
  count: number;
  digest: string;
  spaces: string[];
  going(page: PageRequest): Promise<Page<Excerpt>>;
  staying(page: PageRequest): Promise<Page<Excerpt>>;
}

export async function previewForget(
  store: Store,
  scope: Scope,
  asked: ForgetTarget,
  page: PageRequest,
): Promise<Page<Memory>> {
  const { look, target } = await resolve(store, scope, asked);
  if (target.wholeSpace)
    return listMemories(store, scope, { ...page, space: asked.space, filter: { status: UNERASED } });
  const { counted } = await loadPlan(store, store.db, look, target);
  const serialOf = (id: string): number => look.journal.get('memory', id).serial;
  const ids = [...(await memoriesIn(store, target)), ...counted.sort((a, b) => serialOf(a) - serialOf(b))];
  return pageOfMemories(store, scope, page, ids);
}

export async function previewErasure(store: Store, scope: Scope, asked: ForgetTarget): Promise<ErasurePreview> {
  const { look, target } = await resolve(store, scope, asked);
  const plan = await loadPlan(store, store.db, look, target);
  const going = goingIn(look, target, plan);

  const pageOf = (page: PageRequest, excerpts: Excerpt<string>[]): Promise<Page<Excerpt>> =>
    pageOfList(page, excerpts, async (some) => {
      const ids = some.map(({ memory }) => memory);
      const memories = new Map((await findRecords(store.db, scope, 'memory', ids)).map((one) => [one.id, one]));
      return some.map((excerpt) => ({ ...excerpt, memory: memories.get(excerpt.memory)! }));
    });
  return {
    count: plan.count,
    digest: plan.digest,
    spaces: wholeSpacesOf(target).flatMap((id) => look.journal.get('space', id).content?.name ?? []),
    async going(page) {
      const whole = (await memoriesIn(store, target)).map((memory) => ({ memory, part: 'text' as const, span: null }));
      return pageOf(page, [...going, ...whole]);
    },
    staying: async (page) => pageOf(page, await findStaying(store, look, going, target.names ?? [])),
  };
}

async function resolve(
  store: Store,
  scope: Scope,
  asked: ForgetTarget,
): Promise<{ look: LoadContext; target: ErasureTarget }> {
  need(scope, 'FORGET');
  const look = await readContext(store, scope);
  return { look, target: await resolveTarget(store, store.db, look, asked) };
}

async function memoriesIn({ db }: Store, target: ErasureTarget): Promise<string[]> {
  const spaces = wholeSpacesOf(target);
  return spaces.length > 0 ? (await db.run(MEMORIES_IN, { spaces })).map(({ id }) => id) : [];
}

/** In the order in which the memories were stored. */
function goingIn({ journal }: LoadContext, target: ErasureTarget, { found }: Plan): Excerpt<string>[] {
  const isAsked = askedFor(target, found);
  const going = new Map<string, Excerpt<string>[]>();
  const add = (excerpt: Excerpt<string>): unknown =>
    going.get(excerpt.memory)?.push(excerpt) ?? going.set(excerpt.memory, [excerpt]);

  for (const [id, cuts] of found.cuts) {
    const { state, content } = journal.get('source', id);
    for (const { memory, span } of state.evidence.filter((item) => cuts.some((cut) => overlaps(cut, item.span)))) {
      const passage = journal.get('memory', memory);
      if (!passage.state.verbatim || !passage.content) continue;
      const echo = state.role === 'ASSISTANT' && !isAsked(id, memory);
      const text = content?.text.slice(span.start, span.end) ?? '';
      const spans = found.erased.has(memory)
        ? [null]
        : within(span, cuts).filter(({ start, end }) => hasWords(text.slice(start, end).replaceAll(BLANK, '')));
      for (const one of spans) add({ memory, part: 'text', span: one, echo });
    }
  }
  for (const memory of found.erased) if (!going.has(memory)) add({ memory, part: 'text', span: null });
  for (const [id, labels] of found.labels) {
    const { state, content } = journal.get('source', id);
    const memory = state.evidence.find((item) => journal.find('memory', item.memory)?.content)?.memory;
    for (const part of labels) if (memory) add({ memory, part, span: null, label: content?.[part] ?? '' });
  }
  const notes = (target.notes ?? []).map((id): Excerpt<string> => {
    const { state, content } = journal.get('review', id);
    return { memory: state.memory, part: 'note', span: null, label: content?.note ?? '' };
  });
  const serialOf = (id: string): number => journal.get('memory', id).serial;
  return [...[...going].sort(([a], [b]) => serialOf(a) - serialOf(b)).flatMap(([, excerpts]) => excerpts), ...notes];
}

function askedFor(target: ErasureTarget, { named }: Trace): (source: string, passage: string) => boolean {
  const ids = new Set([...target.memories, ...target.sources, ...named]);
  return (source, passage) => ids.has(source) || ids.has(passage);
}
