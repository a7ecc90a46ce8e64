/** How much facts have been used, which their impact and their promotion rest on. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { Memory } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { LoadContext } from '../../rules/context.ts';
import { impactOf, isPromotable, type Use } from '../../rules/lifecycle/promotion.ts';
import { Records } from '../../rules/records.ts';
import { policyInForce } from '../policy/in-force.ts';
import type { Store } from '../store.ts';
import { loadReviewsOf } from './surroundings.ts';

const USE = query<{ ids: readonly string[] }, Use>('lifecycle/use');
const CORE_FACTS = query<{ space: string }, NodeRow>('lifecycle/core-facts');

/** The memories must be ones that the scope reaches. */
export async function impactsOf(store: Store, scope: Scope, memories: readonly Memory[]): Promise<number[]> {
  const [policy, rows] = await Promise.all([
    policyInForce(store, scope),
    store.db.run(USE, { ids: memories.map(({ id }) => id) }),
  ]);
  const use = new Map(rows.map((row) => [row.id, row]));
  return memories.map((memory) => impactOf(policy, memory, use.get(memory.id)));
}

/** The use of those among these memories that could be promoted. Their reviews are loaded. */
export async function loadUse(tx: Runner, { journal }: LoadContext, memories: readonly Memory[]): Promise<Use[]> {
  const ids = memories.filter(isPromotable).map(({ id }) => id);
  await loadReviewsOf(tx, journal, ids);
  return ids.length > 0 ? tx.run(USE, { ids }) : [];
}

export async function loadCoreFacts(tx: Runner, journal: Records, space: string): Promise<void> {
  journal.know(recordsIn('memory', await tx.run(CORE_FACTS, { space })));
}
