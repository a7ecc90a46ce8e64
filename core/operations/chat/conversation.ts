/** What is stored of a conversation: its recent turns, and the two turns of a chat that is being retried. */
import { query } from '../../../cypher/index.ts';
import { shownText } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import type { Sender } from '../../commands/capture/arrival.ts';
import type { RecallRequest } from '../../commands/recall/recall.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import type { Turn } from '../../models/language/index.ts';
import { consentsOf, purposeKeyOf } from '../../queries/consents.ts';
import { admits, allowanceFor } from '../../queries/gate.ts';
import { findEarlier } from '../../queries/load/capture.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { turnOf } from './prompt.ts';

const RECENT = query<{ tenant: string; thread: string; limit: number }, NodeRow>('chat/recent-turns');

const MOST_TURNS = 20;

/** A stored turn is shown only while it is active, and only where a recall for this audience and purpose could show it. */
export async function showable(
  { core, scope, space }: Sender,
  policyHash: string,
  { purpose, audience = null }: Pick<RecallRequest, 'purpose' | 'audience'>,
): Promise<(memory: Memory) => boolean> {
  const spaces = [space.id];
  const [policy, consents] = await Promise.all([
    core.policies.byHash(core.db, scope.tenant, policyHash),
    consentsOf(core.db, spaces),
  ]);
  const purposeKey = purpose?.trim() ? purposeKeyOf(core, scope, purpose) : null;
  const allowance = allowanceFor(scope, { spaces, status: null, audience, purposeKey }, policy, consents, core.now());
  return (memory) => memory.state.status === 'ACTIVE' && admits(allowance, memory);
}

/** Oldest first, less the passages of `except`. A tool's output is nobody's turn. */
export async function recentTurns(
  { core, scope }: Sender,
  thread: string,
  mayShow: (memory: Memory) => boolean,
  except: Source | undefined,
): Promise<(Turn & { id: string })[]> {
  const own = new Set(except?.state.evidence.map(({ memory }) => memory));
  return recordsIn('memory', await core.db.run(RECENT, { tenant: scope.tenant, thread, limit: MOST_TURNS }))
    .filter((memory) => mayShow(memory) && memory.state.role !== 'TOOL' && !own.has(memory.id))
    .reverse()
    .map((memory) => {
      const role = memory.state.role === 'ASSISTANT' ? 'assistant' : 'user';
      return { id: memory.id, ...turnOf(role, memory.content?.speaker ?? null, shownText(memory) ?? '') };
    });
}

/** The source that each arrival repeats, by its external id. */
export async function earlierSources({ core }: Sender, arrivals: readonly Arrival[]): Promise<(Source | undefined)[]> {
  const sources = await findEarlier(core.db, arrivals);
  return arrivals.map(({ state }) => sources.find((source) => source.state.external === state.external));
}

/** A stored reply as it may be shown now. */
export async function storedReply(
  { core, scope }: Sender,
  { state }: Source,
  mayShow: (memory: Memory) => boolean,
): Promise<string> {
  const ids = state.evidence.map(({ memory }) => memory);
  const passages = (await findRecords(core.db, scope, 'memory', ids))
    .filter((memory) => memory.state.verbatim)
    .sort((a, b) => a.serial - b.serial)
    .map((memory) => (mayShow(memory) ? shownText(memory) : memory.content ? '[held]' : '[erased]'));
  return passages.join('\n') || '[erased]';
}
