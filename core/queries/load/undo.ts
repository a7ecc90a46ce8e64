/** Loading what lies around the writes of an undo, and what the ledger says of it. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { EventType } from '../../base/events.ts';
import type { Memory, Source, Undo } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { recordOf } from '../../ledger/graph.ts';
import { type NodeRow, recordsIn } from '../../ledger/nodes.ts';
import { readPayloads } from '../../ledger/project.ts';
import type { LoadContext } from '../../rules/context.ts';
import { Records } from '../../rules/records.ts';
import { type Arrived, type History, SPLIT, type Step } from '../../rules/undo/history.ts';
import { markSources, reachedFrom, sourcesAfter, supportedBy, touchedBy } from '../../rules/undo/marks.ts';
import { proposalOf, type Reader, statementsIn } from '../../rules/undo/statements.ts';
import type { UndoWork } from '../../rules/undo/steps.ts';
import { type UndoBatch, undosAround } from '../../rules/undo/undo.ts';
import type { Store } from '../store.ts';
import { loadRivals } from './capture.ts';
import { loadEntitiesNamed, loadEntityGroups } from './entities.ts';
import { load } from './records.ts';
import { loadReviewsOf, loadSourcesOf } from './surroundings.ts';

type Ids = { ids: readonly string[] };

const LINKED = query<Ids & { split: string }, { linked: string[]; others: string[] }>('undo/linked');
const NAMING = query<Ids, { id: string }>('undo/naming');
const VERSIONS = query<{ externals: string[] }, NodeRow>('undo/versions');
const STEPS = query<Ids, { envelope: string }>('undo/steps');
const OF_KEYS = query<{ tenant: string }, NodeRow>('undo/of-keys');
export const ARRIVALS = query<Ids & { tenant: string }, { id: string; position: number; at: Instant; policy: string }>(
  'undo/arrivals',
);

const citedBy = (sources: readonly Source[]): string[] =>
  sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory));

/** One batch for each space that these of the undo's sources, and of the memories that its key acted on, are in. */
export async function loadUndoBatches(
  store: Store,
  tx: Runner,
  context: LoadContext,
  undo: Undo,
  work: UndoWork,
  read: Reader,
): Promise<UndoBatch[]> {
  const { journal, scope } = context;
  await load(tx, context, 'source', work.sources);
  const reached = reachedFrom(journal, work.sources);
  await load(tx, context, 'source', reached);
  await load(tx, context, 'memory', [...work.memories, ...citedBy(reached.map((id) => journal.get('source', id)))]);
  const undos = undosAround(
    undo,
    recordsIn('undo', await tx.run(OF_KEYS, { tenant: scope.tenant })),
    work.memories.length > 0,
  );

  const batches: UndoBatch[] = [];
  for (const space of undo.state.spaces) {
    const sources = work.sources.filter((id) => journal.get('source', id).space === space);
    const actedOn = work.memories.filter((id) => journal.get('memory', id).space === space);
    const marked = markSources(journal, undo, sources);
    if (marked.size + actedOn.length === 0) continue;
    const involved = await loadInvolved(tx, context, space, marked, actedOn, undo.state.lifts !== null);
    const history = await loadHistory(store, tx, context, involved);
    const statements = statementsIn(journal, history, read);
    const claims = statements.flatMap((statement) => (statement.form === 'kept' ? [] : statement.own.claims));
    await loadEntitiesNamed(
      tx,
      journal,
      space,
      claims.flatMap(({ triple }) => [triple.subject, triple.object]),
    );
    await loadReviewsOf(tx, journal, [...involved]);
    batches.push({ space, marked, history, statements, undos });
  }
  return batches;
}

/** The memories to decide again. One that only the undone writes said, and that nothing else met, just goes. */
async function loadInvolved(
  tx: Runner,
  context: LoadContext,
  space: string,
  marked: ReadonlyMap<string, Source>,
  actedOn: readonly string[],
  lifting: boolean,
): Promise<Set<string>> {
  const { journal } = context;
  const memory = (id: string): Memory => journal.get('memory', id);
  const touched = [...touchedBy(journal, marked)];
  await loadSourcesOf(
    tx,
    journal,
    touched.filter((id) => !memory(id).state.verbatim),
  );
  const supported = supportedBy(sourcesAfter(journal, marked));
  const corrected = new Set(
    journal.all('source').flatMap(({ state }) => state.evidence.flatMap((item) => (item.corrected ? item.memory : []))),
  );
  const [{ linked = [] } = {}] = await tx.run(LINKED, { ids: touched, split: SPLIT });
  const aliases = touched.flatMap((id) =>
    (memory(id).content?.triples ?? []).flatMap(({ relation, objectEntity }) =>
      relation === 'also_known_as' ? objectEntity : [],
    ),
  );
  await loadEntityGroups(tx, journal, aliases);
  const merged = journal
    .all('entity')
    .flatMap(({ id, state }) => (touched.includes(state.sameAsBecause ?? '') ? id : []));

  const involved = new Set<string>();
  const involve = async (ids: readonly string[]): Promise<void> => {
    for (let wave = ids; (wave = [...new Set(wave)].filter((id) => !involved.has(id))).length > 0;) {
      for (const id of wave) involved.add(id);
      wave = (await tx.run(LINKED, { ids: wave, split: SPLIT }))[0]?.others ?? [];
    }
    await load(tx, context, 'memory', [...involved]);
  };
  await involve([
    ...[...actedOn, ...linked, ...citedBy(await loadVersions(tx, journal, [...marked.values()]))],
    ...touched.filter((id) => {
      const { core, rule } = memory(id).state;
      return lifting || supported.has(id) || corrected.has(id) || core || rule === 'reviews.approved';
    }),
    ...(aliases.length > 0 ? await tx.run(NAMING, { ids: [...aliases, ...merged] }) : []).map(({ id }) => id),
  ]);
  if (involved.size === 0) return involved;

  const rivals = { ...context, journal: new Records() };
  const nowhere = { start: 0, end: 0 };
  const facts = [...involved].map(memory).filter(({ state, content }) => content && !state.verbatim);
  await loadRivals(
    tx,
    rivals,
    space,
    facts.map((fact) => ({
      speaker: fact.content?.speaker ?? null,
      at: fact.state.at,
      proposals: [proposalOf(fact, { memory: fact.id, span: nowhere, focus: nowhere })],
    })),
  );
  journal.know(rivals.journal);
  await involve(rivals.journal.all('memory').map(({ id }) => id));
  await loadSourcesOf(tx, journal, [...involved]);

  // A document's version replaces the earlier ones as its first passage is let in.
  const citing = journal.all('source').filter(({ state }) => state.evidence.some((item) => involved.has(item.memory)));
  const firsts = (await loadVersions(tx, journal, citing)).flatMap(({ state }) => state.evidence[0]?.memory ?? []);
  await load(tx, context, 'memory', firsts);
  return new Set([...involved, ...firsts]);
}

async function loadVersions(tx: Runner, journal: Records, sources: readonly Source[]): Promise<Source[]> {
  const externals = [...new Set(sources.flatMap(({ state }) => (state.type === 'document' && state.external) || []))];
  const versions = externals.length > 0 ? recordsIn('source', await tx.run(VERSIONS, { externals })) : [];
  journal.know(versions);
  return versions;
}

async function loadHistory(
  { policies }: Store,
  tx: Runner,
  { journal, scope: { tenant } }: LoadContext,
  involved: ReadonlySet<string>,
): Promise<History> {
  const history: History = {
    steps: new Map([...involved].map((id): [string, Step[]] => [id, []])),
    arrivals: new Map(),
  };
  if (involved.size === 0) return history;
  const changes = (await tx.run(STEPS, { ids: [...involved] })).flatMap(({ envelope }) => {
    const { position, type, at, actor, changes: all } = JSON.parse(envelope) as Envelope;
    const last = new Map(all.flatMap((change) => (involved.has(change.id) ? [[change.id, change]] : [])));
    return [...last.values()].map((change) => ({ position, type: type as EventType, at, actor, change }));
  });
  const bodies = await readPayloads(tx, [...new Set(changes.flatMap(({ change }) => change.payload ?? []))]);
  for (const { change, ...step } of changes) {
    const memory = recordOf(change, bodies.get(change.payload ?? '') ?? null) as Memory;
    history.steps.get(change.id)?.push({ ...step, memory });
  }

  const ids = journal
    .all('source')
    .flatMap(({ id, state }) => (state.evidence.some(({ memory }) => involved.has(memory)) ? id : []));
  for (const { id, policy, ...arrival } of await tx.run(ARRIVALS, { tenant, ids })) {
    const arrived: Arrived = { ...arrival, policy: await policies.byHash(tx, tenant, policy) };
    history.arrivals.set(id, arrived);
  }
  return history;
}
