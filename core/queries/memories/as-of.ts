import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { isErased } from '../../base/memory-text.ts';
import type { Memory } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { union } from '../../base/spans.ts';
import { readEnvelope } from '../../ledger/format.ts';
import { recordOf } from '../../ledger/graph.ts';
import { readPayloads } from '../../ledger/project.ts';
import { readHead } from '../../ledger/read.ts';
import type { Store } from '../store.ts';

const LAST_CHANGE = query<{ ids: string[]; asOf: number }, { id: string; envelope: string }>('memories/last-change');

export async function checkPosition(store: Store, scope: Scope, position: number | null | undefined): Promise<void> {
  if (position == null) return;
  const { position: last } = await readHead(store.db, scope);
  if (position > last) throw new Refusal('BAD_USER_INPUT', `The ledger ends at position ${last}.`);
}

/**
 * The memories as they stood at a position, less those that did not exist yet. What was erased since stays erased,
 * and words that are hidden now stay hidden.
 */
export async function rewind(store: Store, memories: Memory[], asOf: number | null | undefined): Promise<Memory[]> {
  if (asOf == null || memories.length === 0) return memories;
  const rows = await store.db.run(LAST_CHANGE, { ids: memories.map(({ id }) => id), asOf });
  const changes = new Map(
    rows.map(({ id, envelope }) => [id, readEnvelope(envelope).changes.findLast((c) => c.id === id)]),
  );
  const bodies = await readPayloads(
    store.db,
    [...changes.values()].flatMap((change) => change?.payload ?? []),
  );

  return memories.flatMap((current): Memory[] => {
    const change = changes.get(current.id);
    if (!change) return [];
    if (isErased(current.state.status) || current.state.status === 'WITHHELD') return [current];
    const then = recordOf(change, bodies.get(change.payload ?? '') ?? null) as Memory;
    const hidden = union([...then.state.hidden, ...current.state.hidden]);
    return [{ ...then, state: { ...then.state, hidden }, content: then.content ?? current.content }];
  });
}
