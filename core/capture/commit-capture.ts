/** The half of capture that runs under the lock: load what the decision needs, decide, and report. */
import { query, type Runner } from '../../cypher/index.ts';
import { type NamedSpace, openSpace } from '../access/index.ts';
import { Names } from '../entities/index.ts';
import { load, type Moment, type NodeRow, recordsIn, type Source } from '../ledger/index.ts';
import { settle } from '../lifecycle/settle.ts';
import { loadSourcesOf } from '../lifecycle/surroundings.ts';
import { statementKey } from '../memories/text.ts';
import type { Analysis } from './analyse.ts';
import type { Arrival } from './arrival.ts';
import { decideSource, isSameText, type Trail } from './decide-source.ts';
import type { Decision, Outcome } from './decision.ts';
import type { ModelUsage } from './extract/types.ts';
import { KnownFacts, loadKnown } from './known-facts.ts';
import type { Proposal } from './proposals.ts';
import type { Desk } from './standing.ts';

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
export async function loadVersions(tx: Runner, moment: Moment, versions: readonly Source[]): Promise<void> {
  moment.journal.know(versions);
  const cited = versions.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));
  await load(tx, moment, 'memory', cited);
  await loadSourcesOf(tx, moment.journal, cited);
}

/** Loads all that deciding on the proposals needs, and the entities with these other `names`. */
export async function openDesk(
  tx: Runner,
  moment: Moment,
  space: string,
  sources: readonly {
    speaker: string | null;
    proposals: readonly Pick<Proposal, 'text' | 'claims'>[];
    names?: string[];
  }[],
): Promise<Desk> {
  await loadKnown(tx, moment, space, {
    names: sources.flatMap(({ names }) => names ?? []),
    triples: sources.flatMap(({ proposals }) => proposals.flatMap(({ claims }) => claims.map(({ triple }) => triple))),
    statements: sources.flatMap(({ speaker, proposals }) =>
      proposals.map(({ text }) => statementKey(space, speaker, text)),
    ),
  });
  const names = new Names(moment.journal, space);
  return { moment, space, names, known: new KnownFacts(moment.journal, names) };
}

export async function commitCapture(
  tx: Runner,
  moment: Moment,
  space: NamedSpace,
  analyses: readonly Analysis[],
): Promise<Outcome[][]> {
  const arrivals = analyses.map(({ arrival }) => arrival);
  const earlier = await findEarlier(tx, arrivals);
  moment.journal.know(earlier);
  const recalls = [...new Set(arrivals.flatMap(({ state }) => state.recall ?? []))];
  const overtaken = recalls.length > 0 ? await tx.run(OVERTAKEN, { tenant: moment.scope.tenant, recalls }) : [];
  const trail: Trail = {
    byExternal: new Map(earlier.map(({ id, state }) => [state.external ?? '', id])),
    lastTurn: new Map(),
    overtaken: new Set(overtaken.map(({ recall }) => recall)),
    previous: null,
  };

  const isNew = ({ state, content }: Arrival): boolean => {
    const last = moment.journal.find('source', trail.byExternal.get(state.external ?? '') ?? '');
    return !last || (state.type === 'document' && !isSameText(last, content.text));
  };
  const fresh = analyses.filter(({ arrival, passages }) => passages.length > 0 && isNew(arrival));
  if (fresh.length > 0) await openSpace(tx, moment, space);
  const revisedDocuments = new Set(fresh.map(({ arrival }) => arrival.state.external));
  await loadVersions(
    tx,
    moment,
    earlier.filter(({ state }) => revisedDocuments.has(state.external)),
  );

  const threads = [...new Set(fresh.flatMap(({ arrival }) => arrival.state.thread ?? []))];
  for (const { thread, ...last } of threads.length > 0 ? await tx.run(LAST_TURNS, { threads }) : []) {
    trail.lastTurn.set(thread, last);
  }
  const desk = await openDesk(
    tx,
    moment,
    space.id,
    fresh.map(({ arrival: { content }, proposals, mentions }) => ({
      speaker: content.speaker,
      proposals,
      names: [...mentions.map(({ name }) => name), ...(content.title ? [content.title] : [])],
    })),
  );
  return analyses.map((analysis) => decideSource(desk, trail, analysis));
}

/** `tokensSaved` are those that a configured model was spared. */
export function recordUsage({ journal }: Moment, space: string, usage: ModelUsage, tokensSaved = 0): void {
  if (usage.calls > 0 || tokensSaved > 0) journal.emit({ type: 'model.used', space, data: { ...usage, tokensSaved } });
}

/** Ends a command that decided on sources, and gives each outcome the memory as the command leaves it. */
export async function conclude(tx: Runner, moment: Moment, outcomes: readonly Outcome[][]): Promise<Decision[]> {
  const { journal } = moment;
  const made = new Set(journal.all('memory').flatMap(({ id, serial }) => (serial === 0 ? [id] : [])));
  await load(
    tx,
    moment,
    'memory',
    outcomes.flat().flatMap(({ memory }) => memory ?? []),
  );
  await settle(tx, moment);
  return outcomes.flatMap((list, index) =>
    list.map(({ memory, ...outcome }) => ({
      ...outcome,
      index,
      memory: memory === null ? null : journal.get('memory', memory),
      made: made.has(memory ?? ''),
    })),
  );
}
