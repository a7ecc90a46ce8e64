/** Follows an erasure's target to everything that must go with it. It only reads. */
import { query, type Runner } from '../../../cypher/index.ts';
import { blank, hasWords, isErased, wordsAlone } from '../../base/memory-text.ts';
import type { Evidence, Memory, Source } from '../../base/records.ts';
import { covers, overlaps, type Span, union } from '../../base/spans.ts';
import { load } from '../../queries/load/records.ts';
import { loadSourcesOf, loadSurroundings } from '../../queries/load/surroundings.ts';
import type { RuleContext } from '../context.ts';
import { findEchoes } from './echoes.ts';
import { cutsOfAttached, markerOf } from './images.ts';

const DERIVED = query<{ ids: string[] }, { id: string }>('erasure/derived');

export interface Roots {
  memories?: readonly string[];
  sources?: readonly string[];
  /** Words of sources. */
  cuts?: readonly { source: string; spans: readonly Span[] }[];
}

export interface Trace {
  /** The memories that go whole. */
  erased: Set<string>;
  /** The words that go, by source. */
  cuts: Map<string, Span[]>;
}

/** Whether a fact can no longer rest on this evidence. */
export function isLost({ span, focus }: Evidence, cuts: readonly Span[]): boolean {
  return cuts.some((cut) => overlaps(cut, focus) || covers(cut, span));
}

/** Leaves in the journal every memory and source that the erasure changes. */
export async function trace(tx: Runner, context: RuleContext, roots: Roots): Promise<Trace> {
  const { journal } = context;
  const found: Trace = { erased: new Set(), cuts: new Map() };
  const { erased, cuts } = found;
  const isLive = (id: string): boolean => !erased.has(id) && !isErased(journal.get('memory', id).state.status);
  let cutSources = new Set<string>();
  const cut = (source: Source, spans: readonly Span[]): void => {
    if (!source.content || spans.length === 0) return;
    cuts.set(source.id, union([...(cuts.get(source.id) ?? []), ...spans, ...markerOf(source)]));
    cutSources.add(source.id);
  };

  await load(tx, context, 'memory', roots.memories ?? []);
  await load(tx, context, 'source', [...(roots.sources ?? []), ...(roots.cuts ?? []).map(({ source }) => source)]);
  for (const { source, spans } of roots.cuts ?? []) cut(journal.get('source', source), spans);
  for (const id of roots.sources ?? []) {
    const source = journal.get('source', id);
    cut(source, [{ start: 0, end: source.content?.text.length ?? 0 }]);
  }

  let wave = new Set((roots.memories ?? []).filter(isLive));
  while (wave.size > 0 || cutSources.size > 0) {
    for (const id of wave) erased.add(id);
    await loadSurroundings(tx, context, wave);
    for (const source of journal.all('source')) {
      const { evidence } = source.state;
      for (const item of evidence.filter(({ memory }) => wave.has(memory))) {
        const staying = journal.get('memory', item.memory).state.verbatim
          ? []
          : evidence.filter(
              ({ memory, span }) =>
                overlaps(span, item.span) && isLive(memory) && !journal.get('memory', memory).state.verbatim,
            );
        cut(source, wordsAlone(item, staying));
      }
    }
    for (const { source, spans } of await findEchoes(tx, context, wave)) cut(source, spans);
    for (const { source, spans } of await cutsOfAttached(tx, context, cutSources, cuts)) cut(source, spans);

    const struck = await loadStruck(tx, context, found, cutSources);
    cutSources = new Set();
    const live = struck.filter(({ id }) => isLive(id));
    await loadSourcesOf(
      tx,
      journal,
      live.flatMap(({ id, state }) => (state.verbatim ? [] : [id])),
    );
    const derived = (await tx.run(DERIVED, { ids: [...wave, ...live.map(({ id }) => id)] })).map(({ id }) => id);
    await load(tx, context, 'memory', derived);
    const standing = stillStanding(context, found, new Set(live.map(({ id }) => id)));
    wave = new Set([...live.map(({ id }) => id).filter((id) => !standing.has(id)), ...derived.filter(isLive)]);
  }
  return found;
}

/** The memories that lose words in these sources, with everything around them loaded. */
async function loadStruck(
  tx: Runner,
  context: RuleContext,
  { cuts }: Trace,
  sources: ReadonlySet<string>,
): Promise<Memory[]> {
  const { journal } = context;
  const near = [...sources].flatMap((id) => {
    const spans = cuts.get(id) ?? [];
    const { evidence } = journal.get('source', id).state;
    const touched = evidence.filter(({ span }) => spans.some((other) => overlaps(span, other)));
    const windows = union(touched.map(({ span }) => span));
    const around = evidence.filter(({ span }) => windows.some((window) => overlaps(span, window)));
    return around.map((item) => ({ item, spans, touched: spans.some((other) => overlaps(item.span, other)) }));
  });
  await load(
    tx,
    context,
    'memory',
    near.map(({ item }) => item.memory),
  );
  return near.flatMap(({ item, spans, touched }) => {
    const memory = journal.get('memory', item.memory);
    return (memory.state.verbatim ? touched : isLost(item, spans)) ? [memory] : [];
  });
}

/** Of these memories, the passages that keep some words and the facts that keep some evidence for what they now say. */
function stillStanding({ journal }: RuleContext, { cuts }: Trace, ids: ReadonlySet<string>): Set<string> {
  const standing = new Set<string>();
  for (const { id, state, content } of journal.all('source')) {
    const cited = state.evidence.filter(({ memory }) => ids.has(memory));
    if (!content || cited.length === 0) continue;
    const spans = cuts.get(id) ?? [];
    const left = blank(content.text, spans);
    for (const item of cited) {
      const { verbatim } = journal.get('memory', item.memory).state;
      if (verbatim ? hasWords(left.slice(item.span.start, item.span.end)) : !isLost(item, spans) && !item.corrected)
        standing.add(item.memory);
    }
  }
  return standing;
}
