/** Which sources, and which of their evidence, an undo takes back or brings back. */
import type { Evidence, Memory, Source, Undo } from '../../base/records.ts';
import type { Records } from '../records.ts';
import { isDerivation, stands } from './history.ts';

/** The sources that change, as they will be. Each keeps its evidence in order. Those `reachedFrom` them, and what all cite, must be loaded. */
export function markSources(journal: Records, undo: Undo, ids: readonly string[]): Map<string, Source> {
  const { lifts, extractor } = undo.state;
  const marked = new Map<string, Source>();
  for (const id of ids) {
    const source = journal.get('source', id);
    const next = lifts
      ? unmarked(source, lifts)
      : extractor === null || isDerivation(source)
        ? { ...source, state: { ...source.state, undoneBy: adding(source.state.undoneBy, undo.id) } }
        : withItems(source, undo.id, ({ memory }) => isDrawnBy(journal.get('memory', memory), undo.state));
    if (marksOf(next) !== marksOf(source)) marked.set(id, next);
  }
  // A fact that rests on two turns goes with either. The later turn itself stands.
  for (const { memory, by } of [...marked.values()].flatMap(
    ({ state }) => (!lifts && state.undoneBy && state.leanedOn) || [],
  )) {
    const source = marked.get(by) ?? journal.get('source', by);
    if (!source.state.undoneBy?.includes(undo.id))
      marked.set(
        by,
        withItems(source, undo.id, (item) => (item.formerly ?? item.memory) === memory),
      );
  }
  return marked;
}

/** These sources, and the later turns whose facts lean on them. */
export function reachedFrom(journal: Records, ids: readonly string[]): string[] {
  return ids.flatMap((id) => [id, ...(journal.get('source', id).state.leanedOn ?? []).map(({ by }) => by)]);
}

function isDrawnBy({ state }: Memory, by: Pick<Undo['state'], 'extractor' | 'extractorVersion'>): boolean {
  return state.extractor === by.extractor && state.extractorVersion === by.extractorVersion;
}

/** The memories that lose or regain evidence. */
export function touchedBy(journal: Records, marked: ReadonlyMap<string, Source>): Set<string> {
  return new Set(
    [...marked.values()].flatMap((next) => {
      const source = journal.get('source', next.id);
      return source.state.evidence.flatMap((item, index) =>
        stands(source, item) === stands(next, next.state.evidence[index]!) ? [] : item.memory,
      );
    }),
  );
}

/** The memories that some of these sources still say, in their present words. */
export function supportedBy(sources: Iterable<Source>): Set<string> {
  const supported = new Set<string>();
  for (const source of sources) {
    for (const item of source.state.evidence)
      if (stands(source, item) && !item.corrected && !item.droppedBy) supported.add(item.memory);
  }
  return supported;
}

/** Every loaded source, as it will be. */
export function sourcesAfter(journal: Records, marked: ReadonlyMap<string, Source>): Source[] {
  return journal.all('source').map((source) => marked.get(source.id) ?? source);
}

function adding(marks: readonly string[] | null | undefined, undo: string): string[] {
  return [...new Set([...(marks ?? []), undo])];
}

function withItems(source: Source, undo: string, matches: (item: Evidence) => boolean): Source {
  const evidence = source.state.evidence.map((item) =>
    matches(item) ? { ...item, undoneBy: adding(item.undoneBy, undo) } : item,
  );
  return { ...source, state: { ...source.state, evidence } };
}

function unmarked(source: Source, undo: string): Source {
  const left = (marks: readonly string[] | null | undefined): string[] | null => {
    const others = marks?.filter((other) => other !== undo);
    return others?.length ? others : null;
  };
  const evidence = source.state.evidence.map(({ undoneBy: marks, ...item }): Evidence => {
    const undoneBy = left(marks);
    return undoneBy ? { ...item, undoneBy } : item;
  });
  return { ...source, state: { ...source.state, undoneBy: left(source.state.undoneBy), evidence } };
}

function marksOf({ state }: Source): string {
  return [state, ...state.evidence].map(({ undoneBy }) => undoneBy?.join() ?? '').join(';');
}
