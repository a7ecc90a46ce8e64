/** Loading what lies around memories: their sources, the other memories in those words, and their reviews. */
import { query, type Runner } from '../../../cypher/index.ts';
import { overlaps, type Span } from '../../base/spans.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { overtaken, spacesGaining } from '../../rules/consent.ts';
import type { LoadContext, RuleContext } from '../../rules/context.ts';
import { unsettled } from '../../rules/lifecycle/settle.ts';
import { Records } from '../../rules/records.ts';
import { consentsOf } from '../consents.ts';
import { load } from './records.ts';

const SOURCES_OF = query<{ ids: readonly string[] }, NodeRow>('lifecycle/sources-of');
const REVIEWS_OF = query<{ ids: readonly string[] }, NodeRow>('lifecycle/reviews-of');
const WITHHELD_BY = query<{ tenant: string; reason: string }, NodeRow>('lifecycle/withheld-by');

/** The ids must be of memories that the scope reaches, here and below. */
export async function loadSourcesOf(tx: Runner, journal: Records, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('source', await tx.run(SOURCES_OF, { ids: [...new Set(ids)] })));
}

export async function loadReviewsOf(tx: Runner, journal: Records, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('review', await tx.run(REVIEWS_OF, { ids: [...new Set(ids)] })));
}

/** Loads the memories' sources, the passages that hold their words, and every fact in those passages. */
export async function loadSurroundings(tx: Runner, context: LoadContext, ids: ReadonlySet<string>): Promise<void> {
  const { journal } = context;
  await loadSourcesOf(
    tx,
    journal,
    [...ids].filter((id) => journal.find('memory', id)?.serial !== 0),
  );
  const around = journal.all('source').flatMap(({ state: { evidence, echoes } }) => {
    const touching = (items: readonly { span: Span }[]): typeof evidence =>
      evidence.filter(({ span }) => items.some((item) => overlaps(item.span, span)));
    const words = [...evidence, ...(echoes ?? []).map((echo) => ({ ...echo, span: echo }))];
    return touching(touching(words.filter(({ memory }) => ids.has(memory)))).map(({ memory }) => memory);
  });
  await load(tx, context, 'memory', around);
}

/** Loads the memories that an erasure or a consent withholds. */
export async function loadWithheld(tx: Runner, { journal, scope }: LoadContext, reason: string): Promise<void> {
  journal.know(recordsIn('memory', await tx.run(WITHHELD_BY, { tenant: scope.tenant, reason })));
}

/** Loads what `settle` needs after a rule has run. It costs no query where no status, evidence or category changed. */
export async function loadUnsettled(tx: Runner, context: RuleContext): Promise<void> {
  const { journal } = context;
  const spaces = spacesGaining(journal);
  if (spaces.length > 0) journal.know(await consentsOf(tx, spaces));
  const { causes, touched } = unsettled(journal);
  const withheld = overtaken(context).flatMap(({ ids }) => ids);
  if (touched.size + withheld.length === 0) return;
  await loadSurroundings(tx, context, new Set([...touched, ...withheld]));
  await loadReviewsOf(tx, journal, [...causes.keys()]);
}
