/** A tenant’s learned weights, and whether they are in force. */
import { canonicalJson, sha256 } from '../../base/ids.ts';
import type { Network, Training, WeightsState } from '../../base/reconciler.ts';
import type { Weights } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { RuleContext } from '../context.ts';
import { FEATURES_VERSION } from './situation.ts';

export function weightsId({ tenant }: Scope): string {
  return sha256('weights', tenant).slice(0, 32);
}

export function usable(record: Weights | undefined): WeightsState | null {
  return record?.state.network.features === FEATURES_VERSION ? record.state : null;
}

/** Those that `loadWeights` found, where policy uses or shadows them. */
export function weightsInForce({ journal, policy, scope }: RuleContext): WeightsState | null {
  return policy.reconciler.use === 'rules' ? null : usable(journal.find('weights', weightsId(scope)));
}

export function weightsOf(network: Network, training: Training, trainedAt: Instant): WeightsState {
  return { hash: sha256(canonicalJson(network)), trainedAt, network, training };
}
