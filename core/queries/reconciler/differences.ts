/** Where the weights chose otherwise than the rules, as the ledger recorded it. */
import { query } from '../../../cypher/index.ts';
import { type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../../base/pages.ts';
import type { Advice } from '../../base/reconciler.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { readEnvelope } from '../../ledger/format.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';

type Selection = Reach & { weights: string | null };
type AdviceType = 'reconciler.agreed' | 'reconciler.differed';

const DIFFERENCES = query<Selection & Window, { envelope: string }>('reconciler/differences');
const COUNT = query<Selection & { type: AdviceType }, { count: number }>('reconciler/count');

export interface Difference extends Advice {
  position: number;
  at: Instant;
  memory: string;
  neighbours: string[];
}

export async function listDifferences(
  store: Store,
  scope: Scope,
  listing: PageRequest & { space?: string | null; weights?: string | null },
): Promise<Page<Difference>> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const window = windowOf(listing);
  const selection = { ...reachOf(store, scope, listing.space), weights: listing.weights ?? null };
  const differences = (await store.db.run(DIFFERENCES, { ...selection, ...window })).map(({ envelope }): Difference => {
    const { position, at, data, concerns } = readEnvelope(envelope);
    const [memory = '', ...neighbours] = concerns;
    return { ...(data as Advice), position, at, memory, neighbours };
  });
  return pageOf(
    window,
    differences,
    ({ position }) => position,
    async () => total(await store.db.run(COUNT, { ...selection, type: 'reconciler.differed' })),
  );
}

/** How many such events name these weights, in the spaces that the scope reaches. */
export async function countAdvice(store: Store, scope: Scope, type: AdviceType, weights: string): Promise<number> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  return total(await store.db.run(COUNT, { ...reachOf(store, scope), weights, type }));
}
