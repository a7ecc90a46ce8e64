/** A tenant's weights: storing them, and finding those in force. */
import { put } from '../base/events.ts';
import type { WeightsState } from '../base/reconciler.ts';
import { need, needWholeTenant, type Scope } from '../base/scope.ts';
import { load } from '../queries/load/records.ts';
import { weightsId } from '../rules/reconciler/weights.ts';
import type { Core } from './core.ts';
import { execute } from './execute.ts';

/** Replaces the tenant's weights. Earlier ones stay in the envelopes of the events that stored them. */
export async function storeWeights(core: Core, scope: Scope, state: WeightsState): Promise<void> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const id = weightsId(scope);
  await execute(core, scope, {
    load: (tx, context) => load(tx, context, 'weights', [id]),
    decide(context) {
      const serial = context.journal.find('weights', id)?.serial ?? 0;
      const changes = [put({ kind: 'weights', id, serial, space: null, state, content: null })];
      context.journal.emit({ type: 'reconciler.trained', space: null, data: { weights: state.hash }, changes });
    },
  });
}
