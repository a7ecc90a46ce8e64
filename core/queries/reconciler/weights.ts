import type { WeightsState } from '../../base/reconciler.ts';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Policy } from '../../policy/file/index.ts';
import { usable, weightsId } from '../../rules/reconciler/weights.ts';
import { policyInForce } from '../policy/in-force.ts';
import type { Store } from '../store.ts';

type Use = Policy['reconciler']['use'];

export interface ReconcilerView {
  /** What policy asks for. */
  use: Use;
  /** What runs: the rules alone, while there are no weights. */
  inEffect: Use;
  weights: WeightsState | null;
}

export async function getReconciler(store: Store, scope: Scope): Promise<ReconcilerView> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const [{ reconciler }, [record]] = await Promise.all([
    policyInForce(store, scope),
    findRecords(store.db, scope, 'weights', [weightsId(scope)]),
  ]);
  const weights = usable(record);
  return { use: reconciler.use, inEffect: weights ? reconciler.use : 'rules', weights };
}
