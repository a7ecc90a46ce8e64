/** Loading what deciding on new sources needs. */
import { query, type Runner } from '../../../cypher/index.ts';
import { statementKey } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import type { Proposal } from '../../reading/proposals.ts';
import { type Earlier, freshOf } from '../../rules/capture/capture.ts';
import type { Preceding } from '../../rules/capture/decide-source.ts';
import type { Decision, Outcome } from '../../rules/capture/decision.ts';
import type { LoadContext } from '../../rules/context.ts';
import { documentOpenedBy } from '../../rules/lifecycle/reviews.ts';
import { loadGuarded } from './echoes.ts';
import { loadKnown } from './facts.ts';
import { load, loadNamed } from './records.ts';
import { loadSourcesOf } from './surroundings.ts';

const BY_EXTERNAL = query<{ externals: string[] }, NodeRow>('capture/sources-by-external');
const OVERTAKEN = query<{ tenant: string; recalls: string[] }, { recall: string }>('capture/overtaken-recalls');
const LAST_TURNS = query<{ threads: string[] }, { thread: string; id: string; turn: number }>('capture/last-turns');

/** Every stored source that has one of the arrivals' external ids, oldest first. */
export async function findEarlier(
  runner: Runner,
  arrivals: readonly { state: Pick<Arrival['state'], 'external'> }[],
): Promise<Source[]> {
  const externals = [...new Set(arrivals.flatMap(({ state }) => state.external ?? []))];
  return externals.length > 0 ? recordsIn('source', await runner.run(BY_EXTERNAL, { externals })) : [];
}

/** Loads what `supersedeVersions` needs for these versions of documents. */
export async function loadVersions(tx: Runner, context: LoadContext, versions: readonly Source[]): Promise<void> {
  context.journal.know(versions);
  const cited = versions.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  await load(tx, context, 'memory', cited);
  await loadSourcesOf(tx, context.journal, cited);
}

/** Loads all that deciding on the proposals needs, and the entities with these other `names`. */
export async function loadRivals(
  tx: Runner,
  context: LoadContext,
  space: string,
  sources: readonly {
    speaker: string | null;
    proposals: readonly Pick<Proposal, 'text' | 'claims'>[];
    names?: string[];
  }[],
): Promise<void> {
  await loadKnown(tx, context, space, {
    names: sources.flatMap(({ names }) => names ?? []),
    triples: sources.flatMap(({ proposals }) => proposals.flatMap(({ claims }) => claims.map(({ triple }) => triple))),
    statements: sources.flatMap(({ speaker, proposals }) =>
      proposals.map(({ text }) => statementKey(space, speaker, text)),
    ),
  });
}

/** Loads what letting a held memory in needs. */
export async function loadAdmission(tx: Runner, context: LoadContext, memory: Memory): Promise<void> {
  const { speaker = null, text = '', triples = [] } = memory.content ?? {};
  const claims = triples.map((triple) => ({ triple, phase: 'holds' as const }));
  await loadRivals(tx, context, memory.space, [{ speaker, proposals: [{ text, claims }] }]);
  const document = documentOpenedBy(memory);
  if (document === null) return;
  await loadVersions(tx, context, await findEarlier(tx, [await loadNamed(tx, context, 'source', document)]));
}

/** The last turn of each of these conversations that has begun. */
export async function lastTurns(tx: Runner, arrivals: readonly Arrival[]): Promise<Preceding['lastTurn']> {
  const threads = [...new Set(arrivals.flatMap(({ state }) => state.thread ?? []))];
  const rows = threads.length > 0 ? await tx.run(LAST_TURNS, { threads }) : [];
  return new Map(rows.map(({ thread, ...last }) => [thread, last]));
}

/** What `loadRivals` takes of an analysis. */
export function claimsIn({
  arrival: { content },
  proposals,
  mentions,
}: Analysis): Parameters<typeof loadRivals>[3][number] {
  const names = [...mentions.map(({ name }) => name), ...(content.title ? [content.title] : [])];
  return { speaker: content.speaker, proposals, names };
}

export async function loadCapture(
  tx: Runner,
  context: LoadContext,
  space: string,
  analyses: readonly Analysis[],
): Promise<Earlier> {
  const arrivals = analyses.map(({ arrival }) => arrival);
  const earlier = await findEarlier(tx, arrivals);
  context.journal.know(earlier);
  const recalls = [...new Set(arrivals.flatMap(({ state }) => state.recall ?? []))];
  const overtaken = recalls.length > 0 ? await tx.run(OVERTAKEN, { tenant: context.scope.tenant, recalls }) : [];
  const byExternal = new Map(earlier.map(({ id, state }) => [state.external ?? '', id]));

  const fresh = freshOf(context.journal, byExternal, analyses);
  if (fresh.length > 0) await load(tx, context, 'space', [space]);
  const revisedDocuments = new Set(fresh.map(({ arrival }) => arrival.state.external));
  await loadVersions(
    tx,
    context,
    earlier.filter(({ state }) => revisedDocuments.has(state.external)),
  );
  const lastTurn = await lastTurns(
    tx,
    fresh.map(({ arrival }) => arrival),
  );
  await loadRivals(tx, context, space, fresh.map(claimsIn));
  const guarded = await loadGuarded(tx, context, space, fresh);
  return { byExternal, lastTurn, guarded, overtaken: new Set(overtaken.map(({ recall }) => recall)) };
}

/** Gives each outcome the memory as the command leaves it. */
export async function decisionsOf(
  tx: Runner,
  context: LoadContext,
  outcomes: readonly Outcome[][],
): Promise<Decision[]> {
  const { journal } = context;
  await load(
    tx,
    context,
    'memory',
    outcomes.flat().flatMap(({ memory }) => memory ?? []),
  );
  return outcomes.flatMap((list, index) =>
    list.map(({ memory: id, ...outcome }) => {
      const memory = id === null ? null : journal.get('memory', id);
      return { ...outcome, index, memory, made: memory?.serial === 0 };
    }),
  );
}
