/** What another policy would have made of what is stored. It changes nothing. */
import { query } from '../../../cypher/index.ts';
import { CATEGORIES, categoriesOf, type Category } from '../../base/categories.ts';
import { visibleText } from '../../base/memory-text.ts';
import { type Page, pageOfList, type PageRequest, type Window } from '../../base/pages.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Action, Instant } from '../../base/vocabulary.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { parsePolicy, type Policy, policyHash } from '../../policy/file/index.ts';
import { ACTION_FOR, judge } from '../../policy/judge.ts';
import { expiryOf } from '../../policy/retention.ts';
import { modeOf, type Screener } from '../../reading/screen/index.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { policyInForce } from './in-force.ts';

const JUDGED = query<Reach & Window, NodeRow & { trusted: boolean }>('policy/judged');
const BLOCKED = query<Reach, { rule: string; count: number }>('policy/blocked');

const BATCH = 2_000;

export interface Treatment {
  action: Action;
  rule: string;
  expiresAt: Instant | null;
}

export interface PolicyDifference {
  memory: Memory;
  current: Treatment;
  proposed: Treatment;
}

export interface Simulation {
  hash: string;
  examined: number;
  differences: (page: PageRequest) => Promise<Page<PolicyDifference>>;
  /** Past decisions that blocked text, which is gone, and that the proposed policy would not have blocked. */
  unblocked: { rule: string; count: number }[];
}

function treat(policy: Policy, { state }: Memory, trusted: boolean, categories: readonly Category[]): Treatment {
  const blocked = categories.find((category) => policy.categories[category] === 'block');
  if (blocked) return { action: 'BLOCK', rule: `categories.${blocked}`, expiresAt: null };
  const { status, rule } = judge(policy, { ...state, trusted, categories });
  return { action: ACTION_FOR[status], rule, expiresAt: expiryOf(policy, state) };
}

export async function simulatePolicy(
  store: Store & { screener: Screener },
  scope: Scope,
  request: { yaml: string; space?: string | null },
): Promise<Simulation> {
  need(scope, 'ADMIN');
  const proposed = parsePolicy(request.yaml);
  const current = await policyInForce(store, scope);
  const reach = reachOf(store, scope, request.space);
  const found: (Omit<PolicyDifference, 'memory'> & { id: string })[] = [];
  let examined = 0;

  for (let after = 0; ;) {
    const rows = await store.db.run(JUDGED, { ...reach, after, limit: BATCH });
    const memories = rows.map(({ node }) => fromProperties('memory', node));
    const rescreened =
      proposed.screening.similarity === current.screening.similarity
        ? null
        : await store.screener.classify(
            memories.map((memory) => ({
              text: visibleText(memory) ?? '',
              mode: modeOf(memory.state),
            })),
            proposed.screening,
          );
    for (const [index, memory] of memories.entries()) {
      const trusted = rows[index]?.trusted ?? true;
      const categories = memory.content?.categories ?? [];
      const was = treat(current, memory, trusted, categories);
      const would = treat(proposed, memory, trusted, rescreened ? categoriesOf(rescreened[index] ?? []) : categories);
      if (was.action !== would.action || was.expiresAt !== would.expiresAt)
        found.push({ id: memory.id, current: was, proposed: would });
    }
    examined += rows.length;
    if (rows.length < BATCH) break;
    after = memories.at(-1)?.serial ?? after;
  }

  const lifted = CATEGORIES.filter((category) => proposed.categories[category] !== 'block').map(
    (category) => `categories.${category}`,
  );
  const unblocked = (await store.db.run(BLOCKED, reach)).filter(({ rule }) => lifted.includes(rule));
  const differences: Simulation['differences'] = (page) =>
    pageOfList(page, found, async (some) => {
      const memories = new Map(
        (
          await findRecords(
            store.db,
            scope,
            'memory',
            some.map(({ id }) => id),
          )
        ).map((memory) => [memory.id, memory]),
      );
      return some.flatMap(({ id, ...treatments }) => {
        const memory = memories.get(id);
        return memory ? [{ ...treatments, memory }] : [];
      });
    });
  return { hash: policyHash(proposed), examined, differences, unblocked };
}
