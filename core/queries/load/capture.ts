/** Loading what deciding on new sources needs. */
import { query, type Runner } from '../../../cypher/index.ts';
import { statementKey } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { gistOf } from '../../reading/extract/gist.ts';
import type { EarlierWords, Proposal } from '../../reading/proposals.ts';
import { type Earlier, freshOf } from '../../rules/capture/capture.ts';
import type { Preceding } from '../../rules/capture/decide-source.ts';
import type { Decision, Outcome } from '../../rules/capture/decision.ts';
import { lookupOf } from '../../rules/capture/known-facts.ts';
import type { LoadContext } from '../../rules/context.ts';
import { documentOpenedBy } from '../../rules/lifecycle/reviews.ts';
import { loadGuarded } from './echoes.ts';
import { loadKnown } from './facts.ts';
import { load, loadNamed } from './records.ts';
import { loadSourcesOf } from './surroundings.ts';

const BY_EXTERNAL = query<{ externals: string[] }, NodeRow>('capture/sources-by-external');
const OVERTAKEN = query<{ tenant: string; recalls: string[] }, { recall: string }>('capture/overtaken-recalls');
const REPLACED_BY = query<{ ids: string[] }, NodeRow>('capture/replaced-by');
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
    at?: Instant;
    proposals: readonly (Pick<Proposal, 'text' | 'claims'> & Partial<Proposal>)[];
    takesBack?: string | null;
    names?: string[];
  }[],
): Promise<void> {
  const facts = sources.flatMap(({ at, proposals, ...source }) =>
    proposals.map((proposal) => {
      const { text, kind, gist, cue, speaker = source.speaker } = proposal;
      const lookup =
        kind === 'KNOWLEDGE' ? null : lookupOf(space, speaker, gist ?? gistOf(text, speaker), Boolean(cue));
      return { ...proposal, at, speaker, lookup };
    }),
  );
  await loadKnown(tx, context, space, {
    names: sources.flatMap(({ names }) => names ?? []),
    triples: facts.flatMap(({ claims, at, lookup }) =>
      claims.map(({ triple }) => ({ ...triple, at, widens: lookup?.widens })),
    ),
    statements: facts.map(({ speaker, text }) => statementKey(space, speaker, text)),
    lookups: facts.flatMap(({ lookup }) => lookup ?? []),
  });
  const leanings = facts.flatMap(({ leansOn = [] }) => leansOn);
  await loadEarlierTurns(
    tx,
    context,
    leanings,
    sources.flatMap(({ takesBack }) => takesBack ?? []),
  );
}

/** The turns that facts rest on, and the facts of those that are put right or taken back. */
async function loadEarlierTurns(
  tx: Runner,
  context: LoadContext,
  leanings: readonly EarlierWords[],
  takenBack: readonly string[],
): Promise<void> {
  const { journal } = context;
  const citedBy = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => journal.find('source', id)?.state.evidence.map(({ memory }) => memory) ?? []);
  await load(tx, context, 'source', [...leanings.map(({ source }) => source), ...takenBack]);
  await load(
    tx,
    context,
    'memory',
    citedBy([...leanings.flatMap(({ source, corrects }) => (corrects ? [source] : [])), ...takenBack]),
  );
  const ids = citedBy(takenBack);
  if (ids.length > 0) journal.know(recordsIn('memory', await tx.run(REPLACED_BY, { ids })));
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
  arrival: { state, content },
  takesBack,
  proposals,
  mentions,
}: Analysis): Parameters<typeof loadRivals>[3][number] {
  const names = [...mentions.map(({ name }) => name), ...(content.title ? [content.title] : [])];
  return { speaker: content.speaker, at: state.at, proposals, takesBack, names };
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
