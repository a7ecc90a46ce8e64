/** Follows an erasure's target to everything that must go with it. */
import { BLANK, blank, hasWords, isErased, wordsAlone } from '../../base/memory-text.ts';
import type { Evidence, Label, Memory, Source } from '../../base/records.ts';
import { covers, overlaps, type Span, union } from '../../base/spans.ts';
import { Records } from '../records.ts';
import { findEchoes } from './echoes.ts';
import { cutsOfAttached, markerOf } from './images.ts';
import { titledBy } from './labels.ts';
import type { Tracing } from './wanted.ts';

export interface Roots {
  memories?: readonly string[];
  sources?: readonly string[];
  /** Words of sources. */
  cuts?: readonly { source: string; spans: readonly Span[]; labels?: readonly Label[] }[];
  /** A fact that is being given other words, and so outlives these. */
  sparing?: string;
}

export interface Trace {
  /** The memories that go whole. */
  erased: Set<string>;
  /** The words that go, by source. */
  cuts: Map<string, Span[]>;
  labels: Map<string, Label[]>;
  /** The passages from which the roots themselves take words or labels, rather than a fact or an echo of one. */
  named: Set<string>;
}

/** The memories that an erasure counts as its own. */
export function countedIn({ erased, named }: Trace): string[] {
  return [...new Set([...erased, ...named])];
}

/** Whether a fact can no longer rest on this evidence. */
export function isLost({ span, focus }: Evidence, cuts: readonly Span[]): boolean {
  return cuts.some((cut) => overlaps(cut, focus) || covers(cut, span));
}

/** Leaves in the journal every memory and source that the erasure changes. */
export function* trace(journal: Records, roots: Roots): Tracing<Trace> {
  const found: Trace = { erased: new Set(), cuts: new Map(), labels: new Map(), named: new Set() };
  const { erased, cuts } = found;
  const isLive = (id: string): boolean => !erased.has(id) && !isErased(journal.get('memory', id).state.status);
  let cutSources = new Set<string>();
  const cut = (source: Source, spans: readonly Span[]): void => {
    if (!source.content || spans.length === 0) return;
    cuts.set(source.id, union([...(cuts.get(source.id) ?? []), ...spans, ...markerOf(source)]));
    cutSources.add(source.id);
  };

  yield { need: 'memories', ids: roots.memories ?? [] };
  yield { need: 'sources', ids: [...(roots.sources ?? []), ...(roots.cuts ?? []).map(({ source }) => source)] };
  for (const { source, spans } of roots.cuts ?? []) cut(journal.get('source', source), spans);
  yield* noteNamed(journal, roots, found);
  for (const id of roots.sources ?? []) {
    const source = journal.get('source', id);
    cut(source, [{ start: 0, end: source.content?.text.length ?? 0 }]);
  }

  let wave = new Set((roots.memories ?? []).filter(isLive));
  while (wave.size > 0 || cutSources.size > 0) {
    for (const id of wave) erased.add(id);
    yield { need: 'surroundings', ids: [...wave] };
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
    for (const { source, spans } of yield* findEchoes(journal, wave)) cut(source, spans);
    for (const { source, spans } of yield* cutsOfAttached(journal, cutSources, cuts)) cut(source, spans);

    const struck = yield* struckIn(journal, found, cutSources);
    cutSources = new Set();
    const live = struck.filter(({ id }) => isLive(id));
    yield { need: 'sourcesOf', ids: live.flatMap(({ id, state }) => (state.verbatim ? [] : [id])) };
    const derived = yield* derivedFrom(journal, new Set([...wave, ...live.map(({ id }) => id)]));
    const standing = stillStanding(journal, found, new Set(live.map(({ id }) => id)));
    wave = new Set([
      ...live.map(({ id }) => id).filter((id) => !standing.has(id) && id !== roots.sparing),
      ...derived.filter(isLive),
    ]);
  }
  return found;
}

function* noteNamed(journal: Records, roots: Roots, found: Trace): Tracing<void> {
  const struck = (roots.cuts ?? []).flatMap(({ source, spans, labels = [] }) => {
    const { state, content } = journal.get('source', source);
    const left = labels.filter((label) => content?.[label] != null);
    if (left.length > 0) found.labels.set(source, left);
    const worded = spans.filter(({ start, end }) => hasWords(content?.text.slice(start, end) ?? ''));
    return state.evidence.filter(({ span }) => left.length > 0 || worded.some((cut) => overlaps(cut, span)));
  });
  yield { need: 'memories', ids: struck.map(({ memory }) => memory) };
  for (const { id, state, content } of struck.map(({ memory }) => journal.get('memory', memory))) {
    if (state.verbatim && content) found.named.add(id);
  }
}

/** A fact drawn from a passage is not among them: it shares a source with it, and stands or falls with its evidence. */
function* derivedFrom(journal: Records, origins: ReadonlySet<string>): Tracing<string[]> {
  yield { need: 'derived', ids: [...origins] };
  const sourcesOf = new Map<string, Set<string>>();
  for (const { id, state } of journal.all('source')) {
    for (const { memory } of state.evidence) sourcesOf.set(memory, (sourcesOf.get(memory) ?? new Set()).add(id));
  }
  const apart = (id: string, origin: string): boolean =>
    ![...(sourcesOf.get(origin) ?? [])].some((source) => sourcesOf.get(id)?.has(source));
  return journal
    .all('memory')
    .filter(({ id, state }) => state.derivedFrom.some((origin) => origins.has(origin) && apart(id, origin)))
    .map(({ id }) => id);
}

/** The memories that lose words in these sources. */
function* struckIn(journal: Records, { cuts }: Trace, sources: ReadonlySet<string>): Tracing<Memory[]> {
  const near = [...sources].flatMap((id) => {
    const spans = cuts.get(id) ?? [];
    const { evidence } = journal.get('source', id).state;
    const touched = evidence.filter(({ span }) => spans.some((other) => overlaps(span, other)));
    const windows = union(touched.map(({ span }) => span));
    const around = evidence.filter(({ span }) => windows.some((window) => overlaps(span, window)));
    return around.map((item) => ({ item, spans, touched: spans.some((other) => overlaps(item.span, other)) }));
  });
  const leaning = [...sources].flatMap((id) =>
    (journal.get('source', id).state.leanedOn ?? [])
      .filter(({ span }) => cuts.get(id)?.some((cut) => overlaps(cut, span)))
      .map(({ memory }) => memory),
  );
  yield { need: 'memories', ids: [...near.map(({ item }) => item.memory), ...leaning] };
  const struck = near.flatMap(({ item, spans, touched }) => {
    const memory = journal.get('memory', item.memory);
    return (memory.state.verbatim ? touched : isLost(item, spans)) ? [memory] : [];
  });
  return [...struck, ...leaning.map((id) => journal.get('memory', id))];
}

/** Of these memories, the passages that keep some words and the facts that keep some evidence for what they now say. */
function stillStanding(journal: Records, { cuts }: Trace, ids: ReadonlySet<string>): Set<string> {
  const standing = new Set<string>();
  // What rested on two turns needs both.
  const unfounded = new Set(
    journal.all('source').flatMap(({ id, state, content }) => {
      const leanings = (state.leanedOn ?? []).filter(({ memory }) => ids.has(memory));
      const left = leanings.length > 0 ? blank(content?.text ?? '', cuts.get(id) ?? []) : '';
      return leanings
        .filter(({ span }) => !content || left.slice(span.start, span.end).includes(BLANK))
        .map(({ memory, by }) => `${memory} ${by}`);
    }),
  );
  for (const { id, state, content } of journal.all('source')) {
    const cited = state.evidence.filter(({ memory }) => ids.has(memory) && !unfounded.has(`${memory} ${id}`));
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

/** The memories whose words change: those that go whole, the passages that lose some, and what loses its title. */
export function changedBy(journal: Records, { erased, cuts, labels }: Trace): Memory[] {
  const passages = [...cuts].flatMap(([id, spans]) =>
    journal
      .get('source', id)
      .state.evidence.filter(({ memory, span }) => !erased.has(memory) && spans.some((cut) => overlaps(cut, span)))
      .map(({ memory }) => journal.get('memory', memory))
      .filter(({ state, content }) => state.verbatim && content),
  );
  const titled = [...labels].flatMap(([id, some]) => titledBy(journal, id, some));
  return [...new Set([...[...erased].map((id) => journal.get('memory', id)), ...passages, ...titled])];
}
