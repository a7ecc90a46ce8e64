/** What an erasure would take, as its preview shows it and its request checks it. */
import { query, type Runner } from '../../cypher/index.ts';
import { canonicalJson } from '../base/ids.ts';
import { total } from '../base/pages.ts';
import type { Fingerprint, Label, Memory } from '../base/records.ts';
import type { Span } from '../base/spans.ts';
import type { LoadContext } from '../rules/context.ts';
import { fingerprintsOf, type Hash } from '../rules/erasure/fingerprints.ts';
import { type ErasureTarget, wholeSpacesOf } from '../rules/erasure/steps.ts';
import { countedIn, type Trace } from '../rules/erasure/trace.ts';
import { loadTrace, SOURCES_IN } from './load/erasure.ts';
import type { Store } from './store.ts';

const COUNT_IN = query<{ spaces: readonly string[] }, { count: number }>('erasure/count-in-space');
const PRINTS = query<{ tenant: string; space: string }, { prints: string }>('erasure/prints');

/** The echoes that a whole space has in other spaces are looked for beforehand only up to this many of its sources. */
const MOST_TRACED = 2_000;

/** Some words of a memory, or something that is written on it. */
export interface Excerpt<Of = Memory> {
  memory: Of;
  part: 'text' | 'speaker' | 'note' | Label;
  /** For some of the text; null for all of it. */
  span: Span | null;
  /** For any part but the text. */
  label?: string;
  echo?: boolean;
}

export interface Plan {
  /** What goes outside the spaces that go whole. */
  found: Trace;
  /** The memories of `found` that count. */
  counted: string[];
  count: number;
  /** Differs whenever anything else would go. */
  digest: string;
}

export async function countIn(tx: Runner, spaces: readonly string[]): Promise<number> {
  return spaces.length > 0 ? total(await tx.run(COUNT_IN, { spaces })) : 0;
}

export async function loadPlan(store: Store, tx: Runner, context: LoadContext, target: ErasureTarget): Promise<Plan> {
  const { journal, scope } = context;
  const spaces = wholeSpacesOf(target);
  const own = spaces.length > 0 ? await tx.run(SOURCES_IN, { spaces, after: 0, limit: MOST_TRACED }) : [];
  const all = await loadTrace(tx, context, { ...target, sources: [...target.sources, ...own.map(({ id }) => id)] });

  const outside = (kind: 'memory' | 'source') => (id: string) => !spaces.includes(journal.get(kind, id).space);
  const found: Trace = {
    erased: new Set([...all.erased].filter(outside('memory'))),
    named: new Set([...all.named].filter(outside('memory'))),
    cuts: new Map([...all.cuts].filter(([id]) => outside('source')(id))),
    labels: new Map([...all.labels].filter(([id]) => outside('source')(id))),
  };
  const counted = target.wholeSpace ? [] : countedIn(found);
  const count = (await countIn(tx, spaces)) + counted.length;
  const parts = [spaces, [...found.erased], [...found.cuts], [...found.labels], target.notes ?? []];
  const spelt = parts.map((part) => part.map((item) => canonicalJson(item)).sort());
  return { found, counted, count, digest: store.keyring.hash(scope.tenant, 'plan', canonicalJson([count, spelt])) };
}

export function hashIn({ keyring }: Store, tenant: string, space: string): Hash {
  return (words) => keyring.hash(tenant, 'erased words', space, words);
}

/** Of the words that documents lose. A document that was named whole leaves none, and may be ingested anew. */
export function printsOf(
  store: Store,
  { journal, scope }: LoadContext,
  target: ErasureTarget,
  found: Trace,
): Fingerprint[] {
  const whole = new Set(target.sources);
  const prints = [...found.cuts].flatMap(([id, spans]) => {
    const { space, state, content } = journal.get('source', id);
    if (state.type !== 'document' || !content || whole.has(id)) return [];
    return fingerprintsOf(content.text, spans, hashIn(store, scope.tenant, space));
  });
  return [...new Map(prints.map((print) => [print.join(), print])).values()];
}

export async function erasedPrints({ db }: Store, tenant: string, space: string): Promise<Fingerprint[]> {
  return (await db.run(PRINTS, { tenant, space })).flatMap(({ prints }) => JSON.parse(prints) as Fingerprint[]);
}
