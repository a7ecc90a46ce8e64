/** The half of capture that runs under the lock: load what the decision needs, decide, and report. */
import { query, type Runner } from '../../../cypher/index.ts';
import { statementKey } from '../../base/memory-text.ts';
import type { Source } from '../../base/records.ts';
import type { NamedSpace } from '../../base/scope.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { loadKnown } from '../../queries/load/facts.ts';
import { load } from '../../queries/load/records.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import type { ModelUsage } from '../../reading/extract/types.ts';
import type { Proposal } from '../../reading/proposals.ts';
import { decideSource, isSameText, type Preceding } from '../../rules/capture/decide-source.ts';
import type { Decision, Outcome } from '../../rules/capture/decision.ts';
import { KnownFacts } from '../../rules/capture/known-facts.ts';
import type { SpaceState } from '../../rules/capture/standing.ts';
import type { RuleContext } from '../../rules/context.ts';
import { settle } from '../../rules/lifecycle/settle.ts';
import { Names } from '../../rules/names.ts';
import { openSpace } from '../access/open-space.ts';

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
export async function loadVersions(tx: Runner, context: RuleContext, versions: readonly Source[]): Promise<void> {
  context.journal.know(versions);
  const cited = versions.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  await load(tx, context, 'memory', cited);
  await loadSourcesOf(tx, context.journal, cited);
}

/** Loads all that deciding on the proposals needs, and the entities with these other `names`. */
export async function loadSpaceState(
  tx: Runner,
  context: RuleContext,
  space: string,
  sources: readonly {
    speaker: string | null;
    proposals: readonly Pick<Proposal, 'text' | 'claims'>[];
    names?: string[];
  }[],
): Promise<SpaceState> {
  await loadKnown(tx, context, space, {
    names: sources.flatMap(({ names }) => names ?? []),
    triples: sources.flatMap(({ proposals }) => proposals.flatMap(({ claims }) => claims.map(({ triple }) => triple))),
    statements: sources.flatMap(({ speaker, proposals }) =>
      proposals.map(({ text }) => statementKey(space, speaker, text)),
    ),
  });
  const names = new Names(context.journal, space);
  return { context, space, names, known: new KnownFacts(context.journal, names) };
}

export async function commitCapture(
  tx: Runner,
  context: RuleContext,
  space: NamedSpace,
  analyses: readonly Analysis[],
): Promise<Outcome[][]> {
  const arrivals = analyses.map(({ arrival }) => arrival);
  const earlier = await findEarlier(tx, arrivals);
  context.journal.know(earlier);
  const recalls = [...new Set(arrivals.flatMap(({ state }) => state.recall ?? []))];
  const overtaken = recalls.length > 0 ? await tx.run(OVERTAKEN, { tenant: context.scope.tenant, recalls }) : [];
  const preceding: Preceding = {
    byExternal: new Map(earlier.map(({ id, state }) => [state.external ?? '', id])),
    lastTurn: new Map(),
    overtaken: new Set(overtaken.map(({ recall }) => recall)),
    previous: null,
  };

  const isNew = ({ state, content }: Arrival): boolean => {
    const last = context.journal.find('source', preceding.byExternal.get(state.external ?? '') ?? '');
    return !last || (state.type === 'document' && !isSameText(last, content.text));
  };
  const fresh = analyses.filter(({ arrival, passages }) => passages.length > 0 && isNew(arrival));
  if (fresh.length > 0) await openSpace(tx, context, space);
  const revisedDocuments = new Set(fresh.map(({ arrival }) => arrival.state.external));
  await loadVersions(
    tx,
    context,
    earlier.filter(({ state }) => revisedDocuments.has(state.external)),
  );

  const threads = [...new Set(fresh.flatMap(({ arrival }) => arrival.state.thread ?? []))];
  for (const { thread, ...last } of threads.length > 0 ? await tx.run(LAST_TURNS, { threads }) : []) {
    preceding.lastTurn.set(thread, last);
  }
  const spaceState = await loadSpaceState(
    tx,
    context,
    space.id,
    fresh.map(({ arrival: { content }, proposals, mentions }) => ({
      speaker: content.speaker,
      proposals,
      names: [...mentions.map(({ name }) => name), ...(content.title ? [content.title] : [])],
    })),
  );
  return analyses.map((analysis) => decideSource(spaceState, preceding, analysis));
}

/** `tokensSaved` are those that a configured model was spared. */
export function recordUsage({ journal }: RuleContext, space: string, usage: ModelUsage, tokensSaved = 0): void {
  if (usage.calls > 0 || tokensSaved > 0) journal.emit({ type: 'model.used', space, data: { ...usage, tokensSaved } });
}

/** Ends a command that decided on sources, and gives each outcome the memory as the command leaves it. */
export async function conclude(tx: Runner, context: RuleContext, outcomes: readonly Outcome[][]): Promise<Decision[]> {
  const { journal } = context;
  const made = new Set(journal.all('memory').flatMap(({ id, serial }) => (serial === 0 ? [id] : [])));
  await load(
    tx,
    context,
    'memory',
    outcomes.flat().flatMap(({ memory }) => memory ?? []),
  );
  await settle(tx, context);
  return outcomes.flatMap((list, index) =>
    list.map(({ memory, ...outcome }) => ({
      ...outcome,
      index,
      memory: memory === null ? null : journal.get('memory', memory),
      made: made.has(memory ?? ''),
    })),
  );
}
