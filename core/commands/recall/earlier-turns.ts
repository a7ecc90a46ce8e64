import { query, type Runner } from '../../../cypher/index.ts';
import { visibleText } from '../../base/memory-text.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { admits, type Allowance } from '../../queries/gate.ts';
import type { EarlierTurn } from '../../search/index.ts';

const RECENT = query<{ tenant: string; thread: string; limit: number }, NodeRow>('chat/recent-turns');

/** How far back a follow-up may point. */
export const EARLIER_TURNS = 6;

/** The last turns of a conversation, which has a thread in each space, oldest first. Hidden words steer no search. */
export async function earlierTurns(
  db: Runner,
  tenant: string,
  threads: readonly string[],
  allowance: Allowance,
): Promise<EarlierTurn[]> {
  const rows = await Promise.all(threads.map((thread) => db.run(RECENT, { tenant, thread, limit: EARLIER_TURNS })));
  return recordsIn('memory', rows.flat())
    .filter((turn) => turn.state.status === 'ACTIVE' && turn.state.role !== 'TOOL' && admits(allowance, turn))
    .sort((a, b) => a.serial - b.serial)
    .slice(-EARLIER_TURNS)
    .map((turn) => ({ id: turn.id, text: visibleText(turn) ?? '' }));
}
