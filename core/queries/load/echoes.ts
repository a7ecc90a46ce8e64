/** Loading the facts that the assistant's words could echo. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Preceding } from '../../rules/capture/decide-source.ts';
import type { LoadContext } from '../../rules/context.ts';

const GUARDED = query<
  { space: string; thread: string | null; recalls: string[]; statuses: MemoryStatus[]; turns: number; latest: number },
  NodeRow & { turns: number | null; shown: boolean }
>('capture/guarded');

const TURNS = 100;
const LATEST = 100;

/** A request's messages are all of one conversation. It costs no query where none is the assistant's. */
export async function loadGuarded(
  tx: Runner,
  { journal }: LoadContext,
  space: string,
  analyses: readonly Analysis[],
): Promise<Preceding['guarded']> {
  const replies = analyses.filter(({ arrival }) => arrival.state.role === 'ASSISTANT');
  if (!replies[0]) return new Map();
  const { thread } = replies[0].arrival.state;
  const recalls = replies.flatMap(({ arrival }) => arrival.state.recall ?? []);
  // A space has few hidden facts. Its active ones are searched only for a reply that would otherwise be held itself.
  const statuses: MemoryStatus[] = ['PENDING', 'QUARANTINED', 'WITHHELD'];
  if (replies.some(({ findings }) => findings.length > 0)) statuses.push('ACTIVE');
  const rows = await tx.run(GUARDED, { space, thread, recalls, statuses, turns: TURNS, latest: LATEST });
  const facts = rows.map(({ node }) => fromProperties('memory', node));
  journal.know(facts);
  // With no conversation named, there is no telling what was said in this one.
  return new Map(
    rows.map(({ turns, shown }, index) => [facts[index]!.id, turns ?? (shown || thread === null ? TURNS : null)]),
  );
}
