import { query } from '../../../cypher/index.ts';
import { isErased, isHeld, marksIn, renderText, type Standing, withEchoes } from '../../base/memory-text.ts';
import { type Page, pageOf, type Window } from '../../base/pages.ts';
import type { Echo, Evidence, Memory, Source } from '../../base/records.ts';
import { overlaps, type Span } from '../../base/spans.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import type { Store } from '../store.ts';

const CITATIONS = query<
  { requests: ({ memory: string } & Window)[] },
  { index: number; count: number; rows: (Span & { source: Properties })[] }
>('memories/citations');
const WORDS = query<
  { ids: readonly string[] },
  { id: string; text: string | null; evidence: string; echoes: string | null; unusual: (Standing & { id: string })[] }
>('memories/source-words');

/** A source without its text, which can be large, and the memory through which it was reached. */
export interface SourceView {
  id: string;
  serial: number;
  state: Omit<Source['state'], 'evidence'>;
  content: Omit<NonNullable<Source['content']>, 'text'> | null;
  memory: Memory;
}

export interface Citation {
  source: SourceView;
  span: Span;
}

/** A source's text, with what is needed to mark it. */
export interface SourceWords {
  text: string | null;
  evidence: Evidence[];
  echoes: Echo[];
  standingOf: (memory: string) => Standing;
}

/** One page of evidence for each of some memories that the caller has already been allowed to see, in one query. */
export async function citationsOf(
  store: Store,
  requests: readonly { memory: Memory; window: Window }[],
): Promise<Page<Citation>[]> {
  const found = await store.db.run(CITATIONS, {
    requests: requests.map(({ memory, window }) => ({ memory: memory.id, ...window })),
  });
  const byIndex = new Map(found.map((row) => [row.index, row]));
  return requests.map(({ memory, window }, index) => {
    const { rows = [], count = 0 } = byIndex.get(index) ?? {};
    const citations = rows.map(({ source, start, end }) => ({
      source: { ...fromProperties('source', source), memory },
      span: { start, end },
    }));
    return pageOf(
      window,
      citations,
      ({ source }) => source.serial,
      () => count,
    );
  });
}

export async function wordsOf(store: Store, sources: readonly string[]): Promise<(SourceWords | null)[]> {
  const rows = new Map((await store.db.run(WORDS, { ids: sources })).map((row) => [row.id, row]));
  return sources.map((id) => {
    const row = rows.get(id);
    if (!row) return null;
    const unusual = new Map(row.unusual.map((standing) => [standing.id, standing]));
    return {
      text: row.text,
      evidence: JSON.parse(row.evidence) as Evidence[],
      echoes: JSON.parse(row.echoes ?? '[]') as Echo[],
      standingOf: (memory) => unusual.get(memory) ?? { status: 'ACTIVE', verbatim: false, supersededBy: null },
    };
  });
}

/** The cited words. A memory's own status does not mark its own quote; those of the memories around it do. */
export function quote({ source: { memory }, span }: Citation, words: SourceWords | null): string | null {
  const { status } = memory.state;
  if (words?.text == null || isErased(status)) return null;
  const others = words.evidence.filter((item) => item.memory !== memory.id);
  const inHeldPassage = others.some((item) => {
    const standing = words.standingOf(item.memory);
    return (
      standing.verbatim &&
      (standing.status === 'WITHHELD' || (isHeld(standing.status) && !isHeld(status))) &&
      overlaps(item.span, span)
    );
  });
  const text = words.text.slice(span.start, span.end);
  if (inHeldPassage) return '[held]';
  if (status === 'PENDING') return renderText(text, { hidden: [], outdated: [] });
  const standingOf = (id: string): Standing =>
    id === memory.id ? { ...memory.state, status: 'ACTIVE' } : words.standingOf(id);
  return renderText(text, withEchoes(marksIn(span, words.evidence, standingOf, status), span, words.echoes));
}
