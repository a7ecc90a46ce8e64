/** A profile is read under the lock and recorded as a recall, so it shows nothing that was erased or hidden before it. */
import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { newId } from '../../base/ids.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { entityKey } from '../../base/names.ts';
import { need, type Scope } from '../../base/scope.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import { purposeKeyOf } from '../../queries/consents.ts';
import { admits, allowanceFor } from '../../queries/gate.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { factsIn, type Grouped, groupProfile } from '../../search/context/profile.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { consentsIn, recordServed } from './served.ts';

type Row = { consents: Properties[]; facts: Properties[] };

const OF_SPACE = query<{ space: string; most: number; among: null }, Row>('recall/profile');
const OF_ENTITY = query<{ space: string; most: number; id: string; key: string }, Row>('recall/entity-profile');

export interface ProfileRequest {
  space?: string | null;
  /** An id or a name. */
  entity?: string | null;
  maxTokens: number;
  purpose?: string | null;
  audience?: string | null;
}

export interface Profile extends Grouped {
  id: string;
}

export async function profile(core: Core, scope: Scope, request: ProfileRequest): Promise<Profile> {
  need(scope, 'READ');
  const { maxTokens, entity = null, audience = null } = request;
  if (maxTokens < 0) throw new Refusal('BAD_USER_INPUT', '`maxTokens` cannot be negative.');
  atMost('The length of `entity`', entity?.length ?? 0, LIMITS.titleLength);
  const space = spaceFor(core, scope, request.space).id;
  const purposeKey = request.purpose?.trim() ? purposeKeyOf(core, scope, request.purpose) : null;
  const id = newId();
  const queryHash = core.keyring.hash(scope.tenant, 'query', 'profile', entity);
  const most = factsIn(maxTokens);

  return execute(core, scope, {
    load: (tx) =>
      entity === null
        ? tx.run(OF_SPACE, { space, most, among: null })
        : tx.run(OF_ENTITY, { space, most, id: entity, key: entityKey(entity) }),
    decide({ journal, policy, now }, rows) {
      const asking = { spaces: [space], status: null, audience, purposeKey };
      const allowance = allowanceFor(scope, asking, policy, consentsIn(rows), now);
      const facts = rows.flatMap((row) => row.facts.map((node) => fromProperties('memory', node)));
      const grouped = groupProfile(
        facts.filter((fact) => fact.state.status === 'ACTIVE' && admits(allowance, fact)),
        maxTokens,
        now,
      );
      const data = { recall: id, mode: 'HYBRID', queryHash, purposeKey, ceiling: allowance.ceiling };
      recordServed(journal, [space], data, { found: grouped.groups.flatMap((group) => group.facts), beside: [] });
      return { id, ...grouped, complete: grouped.complete && facts.length < most };
    },
  });
}
