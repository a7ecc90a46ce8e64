import { isUnavailable, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { newId } from '../../base/ids.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import { purposeKeyOf } from '../../queries/consents.ts';
import { threadOf } from '../../queries/conversations.ts';
import { admits, type Allowance, allowanceFor } from '../../queries/gate.ts';
import { type Matching, matching, type MemoryFilter } from '../../queries/memories/filter.ts';
import { type Reach, spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import { compose } from '../../search/context/compose.ts';
import { preferencesIn } from '../../search/context/standing.ts';
import { type Found, type Hit, isFollowUp, NOTHING_FOUND, type SearchedSpace } from '../../search/index.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { EARLIER_TURNS, earlierTurns } from './earlier-turns.ts';
import { consentsIn, recordServed } from './served.ts';

interface SpaceRow extends SearchedSpace {
  consents: Properties[];
}

const SPACES = query<Reach, { policy: string; position: number; spaces: SpaceRow[] }>('recall/spaces');
const SHOWABLE = query<
  { spaces: string[]; ids: string[]; surrounded: string[]; among: number[] | null; most: number },
  Record<'consents' | 'standing' | 'memories', Properties[]>
>('recall/showable');
const SERIALS = query<Reach & Matching, { serials: number[] }>('memories/serials');

export interface RecallRequest {
  spaces?: readonly string[] | null;
  query: string;
  conversation?: string | null;
  history?: readonly { text: string }[] | null;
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
  atMost('The number of turns in the history', request.history?.length ?? 0, LIMITS.messages);
  const history = request.history
    ?.slice(-EARLIER_TURNS)
    .map(({ text }) => ({ text: new Intake().text('a turn of the history', text, LIMITS.messageLength) }));
  if (request.temporary) return NO_RECALL;
  try {
    return await answer(core, scope, spaces, { ...request, query: question, history });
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

  const { query: question, conversation, history, effort, limit, maxTokens } = request;
  const threads = conversation?.trim() ? spaces.map(({ id }) => threadOf(core, tenant, id, conversation)) : [];
  const earlier = history?.length
    ? history.map(({ text }) => ({ id: null, text }))
    : await earlierTurns(core.db, tenant, isFollowUp(question) ? threads : [], allowance);
  const found =
    statuses.length > 0
      ? await core.search.find({
          tenant,
          spaces,
          settled: Math.min(core.ledger.settled(tenant), start.position),
          statuses,
          among,
          query: question,
          earlier,
          threads,
          at: request.at ?? core.now(),
          effort,
          limit,
          maxTokens,
          // A path may lead through memories that this recall must keep back.
          paths: request.paths !== false && !allowance.restricted,
        })
      : NOTHING_FOUND;
  const mode = found.failed.length > 0 ? 'FALLBACK' : 'HYBRID';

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
    load: (tx) =>
      tx.run(SHOWABLE, {
        spaces: named,
        ids: [...found.hits.map((hit) => hit.id), ...found.leads.flatMap((lead) => [lead.id, ...lead.under])],
        surrounded: found.leads.filter(({ surrounded }) => surrounded).map((lead) => lead.id),
        among,
        most: preferencesIn(maxTokens),
      }),
    decide({ journal, policy, now }, rows) {
      const allowed = allowanceFor(scope, asking, policy, consentsIn(rows), now);
      const passing = among && new Set(among);
      const showable = (part: 'standing' | 'memories'): Memory[] =>
        rows
          .flatMap((row) => row[part].map((node) => fromProperties('memory', node)))
          .filter((memory) => admits(allowed, memory) && (passing?.has(memory.serial) ?? true));
      const standing = showable('standing');
      const known = new Map([...showable('memories'), ...standing].map((memory) => [memory.id, memory]));
      const items = itemsOf(found, known, allowed);
      const { text, included } = compose({
        ...found,
        known,
        standing,
        maxTokens,
        now: request.validAt ?? request.at ?? now,
      });
      const always = standing.filter((fact) => included.includes(fact));
      recordServed(journal, named, data, {
        found: [...items.map(({ memory }) => memory), ...always],
        beside: included,
      });
      return { id, mode, items, context: text };
    },
  });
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

function itemsOf({ hits }: Found, known: ReadonlyMap<string, Memory>, allowance: Allowance): RecallItem[] {
  return hits.flatMap(({ id, path, ...hit }) => {
    const memory = known.get(id);
    return memory ? [{ ...hit, memory, path: allowance.restricted ? [] : path }] : [];
  });
}
