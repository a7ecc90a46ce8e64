/** A tenant's weights: storing them, and finding those in force. */
import type { Runner } from '../../cypher/index.ts';
import { need, needWholeTenant, type Scope } from '../access/scope.ts';
import type { Core } from '../core.ts';
import { canonicalJson, findRecords, load, type Moment, put, sha256, type Weights } from '../ledger/index.ts';
import type { Policy } from '../policy/file/index.ts';
import { policyInForce } from '../policy/in-force.ts';
import type { Instant } from '../words.ts';
import { FEATURES_VERSION } from './situation.ts';
import type { Network, Training, WeightsState } from './types.ts';

type Use = Policy['reconciler']['use'];

export interface ReconcilerView {
  /** What policy asks for. */
  use: Use;
  /** What runs: the rules alone, while there are no weights. */
  inEffect: Use;
  weights: WeightsState | null;
}

function weightsId({ tenant }: Scope): string {
  return sha256('weights', tenant).slice(0, 32);
}

function usable(record: Weights | undefined): WeightsState | null {
  return record?.state.network.features === FEATURES_VERSION ? record.state : null;
}

/** Costs no query while policy uses the rules. */
export async function loadWeights(tx: Runner, moment: Moment): Promise<void> {
  if (moment.policy.reconciler.use !== 'rules') await load(tx, moment, 'weights', [weightsId(moment.scope)]);
}

/** Those that `loadWeights` found, where policy uses or shadows them. */
export function weightsInForce({ journal, policy, scope }: Moment): WeightsState | null {
  return policy.reconciler.use === 'rules' ? null : usable(journal.find('weights', weightsId(scope)));
}

export function weightsOf(network: Network, training: Training, trainedAt: Instant): WeightsState {
  return { hash: sha256(canonicalJson(network)), trainedAt, network, training };
}

/** Replaces the tenant's weights. Earlier ones stay in the envelopes of the events that stored them. */
export async function storeWeights(core: Core, scope: Scope, state: WeightsState): Promise<void> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const id = weightsId(scope);
  await core.ledger.commit(scope, async (tx, moment) => {
    await load(tx, moment, 'weights', [id]);
    const serial = moment.journal.find('weights', id)?.serial ?? 0;
    const changes = [put({ kind: 'weights', id, serial, space: null, state, content: null })];
    moment.journal.emit({ type: 'reconciler.trained', space: null, data: { weights: state.hash }, changes });
  });
}

export async function getReconciler(core: Core, scope: Scope): Promise<ReconcilerView> {
  need(scope, 'ADMIN', 'AUDIT', 'REVIEW');
  const [{ reconciler }, [record]] = await Promise.all([
    policyInForce(core, scope),
    findRecords(core.db, scope, 'weights', [weightsId(scope)]),
  ]);
  const weights = usable(record);
  return { use: reconciler.use, inEffect: weights ? reconciler.use : 'rules', weights };
}
