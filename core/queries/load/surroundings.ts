/** Loading what lies around memories: their sources, the other memories in those words, and their reviews. */
import { query, type Runner } from '../../../cypher/index.ts';
import { overlaps } from '../../base/spans.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { RuleContext } from '../../rules/context.ts';
import type { Journal } from '../../rules/journal.ts';
import { load } from './records.ts';

const SOURCES_OF = query<{ ids: readonly string[] }, NodeRow>('lifecycle/sources-of');
const REVIEWS_OF = query<{ ids: readonly string[] }, NodeRow>('lifecycle/reviews-of');

/** The ids must be of memories that the scope reaches, here and below. */
export async function loadSourcesOf(tx: Runner, journal: Journal, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('source', await tx.run(SOURCES_OF, { ids: [...new Set(ids)] })));
}

export async function loadReviewsOf(tx: Runner, journal: Journal, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) journal.know(recordsIn('review', await tx.run(REVIEWS_OF, { ids: [...new Set(ids)] })));
}

/** Loads the memories' sources, the passages that hold their words, and every fact in those passages. */
export async function loadSurroundings(tx: Runner, context: RuleContext, ids: ReadonlySet<string>): Promise<void> {
  const { journal } = context;
  await loadSourcesOf(
    tx,
    journal,
    [...ids].filter((id) => journal.find('memory', id)?.serial !== 0),
  );
  const around = journal.all('source').flatMap(({ state: { evidence } }) => {
    const touching = (items: typeof evidence): typeof evidence =>
      evidence.filter(({ span }) => items.some((item) => overlaps(item.span, span)));
    return touching(touching(evidence.filter(({ memory }) => ids.has(memory)))).map(({ memory }) => memory);
  });
  await load(tx, context, 'memory', around);
}
