import { isUnavailable, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { newId } from '../../base/ids.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Consent, Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import { purposeKeyOf } from '../../queries/consents.ts';
import { admits, type Allowance, allowanceFor } from '../../queries/gate.ts';
import { type Matching, matching, type MemoryFilter } from '../../queries/memories/filter.ts';
import { type Reach, spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import { compose } from '../../search/compose.ts';
import type { Hit, SearchedSpace } from '../../search/index.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

interface SpaceRow extends SearchedSpace {
  consents: Properties[];
}

const SPACES = query<Reach, { policy: string; position: number; spaces: SpaceRow[] }>('recall/spaces');
const SHOWABLE = query<{ spaces: string[]; ids: string[] }, { memories: Properties[]; consents: Properties[] }>(
  'recall/showable',
);
const SERIALS = query<Reach & Matching, { serials: number[] }>('memories/serials');

export interface RecallRequest {
  spaces?: readonly string[] | null;
  query: string;
  filter?: MemoryFilter | null;
  limit: number;
  maxTokens: number;
  effort: 'FAST' | 'THOROUGH';
  at?: Instant | null;
  validAt?: Instant | null;
  purpose?: string | null;
  audience?: string | null;
  temporary?: boolean;
  /** False saves a query where nobody reads the items' paths. */
  paths?: boolean;
}

export interface RecallItem extends Omit<Hit, 'id'> {
  memory: Memory;
}

export interface Recall {
  id: string | null;
  mode: 'HYBRID' | 'FALLBACK' | 'NONE';
  items: RecallItem[];
  context: string;
}

export const NO_RECALL: Recall = { id: null, mode: 'NONE', items: [], context: '' };

export async function recall(core: Core, scope: Scope, request: RecallRequest): Promise<Recall> {
  need(scope, 'READ');
  if (request.spaces?.length === 0) throw new Refusal('BAD_USER_INPUT', 'Name at least one space.');
  if (request.limit < 0 || request.maxTokens < 0)
    throw new Refusal('BAD_USER_INPUT', '`limit` and `maxTokens` cannot be negative.');
  atMost('`limit`', request.limit, LIMITS.recallItems);
  atMost('The number of spaces', request.spaces?.length ?? 0, LIMITS.spaces);
  const spaces = [...new Set((request.spaces ?? [null]).map((name) => spaceFor(core, scope, name).id))];
  const question = new Intake().text('the query', request.query, LIMITS.queryLength);
  if (request.temporary) return NO_RECALL;
  try {
    return await answer(core, scope, spaces, { ...request, query: question });
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    core.log.warn({ err: error, tenant: scope.tenant }, 'A recall could not be read or audited');
    return NO_RECALL;
  }
}

async function answer(core: Core, scope: Scope, named: string[], request: RecallRequest): Promise<Recall> {
  const { tenant } = scope;
  const [start] = await core.db.run(SPACES, { tenant, spaces: named });
  if (!start) throw new Refusal('UNAUTHENTICATED', 'The tenant no longer exists.');
  const purposeKey = request.purpose?.trim() ? purposeKeyOf(core, scope, request.purpose) : null;
  const asking = {
    spaces: named,
    status: request.filter?.status ?? null,
    audience: request.audience ?? null,
    purposeKey,
  };
  const inForce = await core.policies.byHash(core.db, tenant, start.policy);
  const allowance = allowanceFor(scope, asking, inForce, consentsIn(start.spaces), core.now());
  const { statuses } = allowance;
  const spaces = start.spaces.filter(({ id }) => allowance.spaces.includes(id));
  const among = await narrow(core, scope, allowance, request);

  const { query: question, effort, limit } = request;
  const searchable =
    spaces.length > 0 && statuses.length > 0 && among?.length !== 0 && limit > 0 && question.trim() !== '';
  const { hits, failed } = searchable
    ? await core.search.find({
        tenant,
        spaces,
        settled: Math.min(core.ledger.settled(tenant), start.position),
        statuses,
        among,
        query: question,
        at: request.at ?? core.now(),
        effort,
        limit,
        // A path may lead through memories that this recall must keep back.
        paths: request.paths !== false && !allowance.restricted,
      })
    : { hits: [], failed: [] };
  const mode = failed.length > 0 ? 'FALLBACK' : 'HYBRID';

  const id = newId();
  const data = {
    recall: id,
    mode,
    queryHash: core.keyring.hash(tenant, 'query', question),
    purposeKey,
    ceiling: allowance.ceiling,
  };

  return execute(core, scope, {
    // The words are read only now, under the lock, so nothing that was erased or hidden before this event is shown.
    load: (tx) => tx.run(SHOWABLE, { spaces: named, ids: hits.map((hit) => hit.id) }),
    decide({ journal, policy, now }, rows) {
      const passing = among && new Set(among);
      const memories = rows
        .flatMap((row) => row.memories.map((node) => fromProperties('memory', node)))
        .filter(({ serial }) => passing?.has(serial) ?? true);
      const { shown, ...result } = serve(
        hits,
        memories,
        allowanceFor(scope, asking, policy, consentsIn(rows), now),
        request.maxTokens,
      );
      for (const space of named) {
        const own = shown
          .filter((memory) => memory.space === space)
          .map(({ id, state }) => ({ id, version: state.version }));
        journal.emit({ type: 'recall.served', space, data, shown: own });
      }
      return { id, mode, ...result };
    },
  });
}

function consentsIn(spaces: readonly { consents: Properties[] }[]): Consent[] {
  return spaces.flatMap(({ consents }) => consents.map((node) => fromProperties('consent', node)));
}

/** The serials of the memories that may be found, so that a narrow filter still finds its best; null where all may. */
async function narrow(
  core: Core,
  scope: Scope,
  allowance: Allowance,
  request: RecallRequest,
): Promise<number[] | null> {
  const { status, ...filter } = request.filter ?? {};
  if (!allowance.restricted && request.validAt == null && Object.values(filter).every((value) => value == null))
    return null;
  const sensitivity = allowance.sensitivities.filter((level) => filter.sensitivity?.includes(level) ?? true);
  const params = matching(scope, { ...filter, sensitivity, status: allowance.statuses }, request);
  params.filter.barred = allowance.barred;
  const [row] = await core.db.run(SERIALS, { ...params, tenant: scope.tenant, spaces: allowance.spaces });
  return row?.serials ?? [];
}

type Served = Pick<Recall, 'items' | 'context'> & { shown: Memory[] };

function serve(hits: readonly Hit[], memories: readonly Memory[], allowance: Allowance, maxTokens: number): Served {
  const byId = new Map(memories.filter((memory) => admits(allowance, memory)).map((memory) => [memory.id, memory]));
  const items = hits.flatMap(({ id, path, ...hit }) => {
    const memory = byId.get(id);
    return memory && allowance.statuses.includes(memory.state.status)
      ? [{ ...hit, memory, path: allowance.restricted ? [] : path }]
      : [];
  });
  const coreFacts = [...byId.values()].filter(({ state }) => state.core && state.status === 'ACTIVE');
  const found = items.map(({ memory }) => memory);
  const { text, included } = compose([...new Set([...coreFacts, ...found])], maxTokens);
  return { items, context: text, shown: [...new Set([...found, ...included])] };
}
