import { isUnavailable, query } from '../../cypher/index.ts';
import { need, type Reach, type Scope, spaceFor } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { findRecords, fromProperties, type Memory, newId, type Properties } from '../ledger/index.ts';
import { atMost, LIMITS } from '../limits.ts';
import { type Matching, matching, mayRead, type MemoryFilter, visibleText } from '../memories/index.ts';
import type { Instant, MemoryStatus } from '../words.ts';
import { compose } from './compose.ts';
import type { Hit } from './search/index.ts';

interface SpaceRow {
  id: string;
  revision: number;
  erasedAt: number;
  core: Properties[];
}

const SPACES = query<Reach, { changed: number; spaces: SpaceRow[] }>('recall/spaces');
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
  temporary?: boolean;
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

const RECALLABLE: MemoryStatus[] = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED', 'QUARANTINED'];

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
    return await answer(core, scope, { tenant: scope.tenant, spaces }, { ...request, query: question });
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    core.log.warn({ err: error, tenant: scope.tenant }, 'A recall could not be read or audited');
    return NO_RECALL;
  }
}

async function answer(
  core: Core,
  scope: Scope,
  reach: Reach & { spaces: string[] },
  request: RecallRequest,
): Promise<Recall> {
  const { status, ...narrowing } = request.filter ?? {};
  const statuses = (status ?? RECALLABLE.slice(0, 2)).filter((one) => RECALLABLE.includes(one) && mayRead(scope, one));
  const narrowed = request.validAt != null || Object.values(narrowing).some((value) => value != null);
  const [[start], filtered] = await Promise.all([
    core.db.run(SPACES, reach),
    narrowed
      ? core.db.run(SERIALS, { ...reach, ...matching(scope, { ...narrowing, status: statuses }, request) })
      : null,
  ]);
  const among = filtered && (filtered[0]?.serials ?? []);
  const spaces = start?.spaces ?? [];

  const { query: question, effort, limit } = request;
  const searchable =
    spaces.length > 0 && statuses.length > 0 && among?.length !== 0 && limit > 0 && question.trim() !== '';
  const { hits, failed } = searchable
    ? await core.search.find({
        tenant: scope.tenant,
        spaces,
        statuses,
        among,
        query: question,
        at: request.at ?? core.now(),
        effort,
        limit,
      })
    : { hits: [], failed: [] };
  const mode = failed.length > 0 ? 'FALLBACK' : 'HYBRID';

  const read = [
    ...spaces.flatMap((space) => space.core.map((node) => fromProperties('memory', node))),
    ...(await findRecords(
      core.db,
      scope,
      'memory',
      hits.map(({ id }) => id),
    )),
  ];
  const passes = among && new Set(among);
  const served = (memories: readonly Memory[]): Pick<Recall, 'items' | 'context'> & { shown: Memory[] } => {
    const showable = memories.filter((memory) => reach.spaces.includes(memory.space) && visibleText(memory));
    const byId = new Map(showable.map((memory) => [memory.id, memory]));
    const items = hits.flatMap(({ id, ...hit }) => {
      const memory = byId.get(id);
      return memory && statuses.includes(memory.state.status) ? [{ ...hit, memory }] : [];
    });
    const coreFacts = [...byId.values()].filter(
      ({ serial, state }) => state.core && state.status === 'ACTIVE' && (passes?.has(serial) ?? true),
    );
    const found = items.map(({ memory }) => memory);
    const { text, included } = compose([...new Set([...coreFacts, ...found])], request.maxTokens);
    return { items, context: text, shown: [...new Set([...found, ...included])] };
  };

  const id = newId();
  const data = { recall: id, mode, queryHash: core.keyring.hash(scope.tenant, 'query', question) };
  const ifUnchanged = served(read);
  return core.ledger.commit(scope, async (tx, { journal, head }) => {
    // What is shown is what stands at this event's place in the ledger: nothing erased or hidden before it.
    const { shown, ...result } =
      head.changed === start?.changed
        ? ifUnchanged
        : served(
            await findRecords(
              tx,
              scope,
              'memory',
              read.map((memory) => memory.id),
            ),
          );
    for (const space of reach.spaces) {
      const own = shown
        .filter((memory) => memory.space === space)
        .map(({ id, state }) => ({ id, version: state.version }));
      journal.emit({ type: 'recall.served', space, data, shown: own });
    }
    return { id, mode, ...result };
  });
}
