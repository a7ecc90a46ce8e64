import { query, type Runner } from '../../../cypher/index.ts';
import { overlaps } from '../../base/spans.ts';
import type { RuleContext } from '../context.ts';
import type { Trace } from './trace.ts';

const STANDING = query<{ tenant: string }, { space: string; memory: string | null }>('erasure/standing-holds');

/** Whether a legal hold covers a word that the trace would erase, or anything in a space that is to go whole. */
export async function isUnderHold(
  tx: Runner,
  { journal, scope }: RuleContext,
  { erased, cuts }: Trace,
  wholeSpace: string | null,
): Promise<boolean> {
  const holds = await tx.run(STANDING, { tenant: scope.tenant });
  if (holds.length === 0) return false;
  const covered = new Set([...erased].flatMap((id) => [id, journal.get('memory', id).space]));
  for (const [id, spans] of cuts) {
    const { space, state } = journal.get('source', id);
    covered.add(space);
    for (const { memory, span } of state.evidence) if (spans.some((cut) => overlaps(cut, span))) covered.add(memory);
  }
  return holds.some(({ space, memory }) => space === wholeSpace || covered.has(memory ?? space));
}
