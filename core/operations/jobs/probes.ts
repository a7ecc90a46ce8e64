/** The ways in which something erased could still be read or found. Each probe tries one, and says what it found. */
import { query } from '../../../cypher/index.ts';
import { BLANK, hasWords } from '../../base/memory-text.ts';
import type { Memory, MemoryState } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { DERIVED_VERSIONS } from '../../commands/derive.ts';
import type { SealedChange } from '../../ledger/envelope.ts';
import { SHAPES } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { UNERASED } from '../../queries/load/erasure-targets.ts';
import { rewind } from '../../queries/memories/as-of.ts';
import { citationsOf, wordsOf } from '../../queries/memories/evidence.ts';
import { explain } from '../../queries/memories/why.ts';
import { searchedSpace } from './candidates.ts';

const RESIDUE = query<
  { erased: { id: string; position: number; fields: string[] }[]; versions: string[] },
  { id: string; payloads: number; fields: string[]; links: number; derived: number }
>('jobs/residue');
const IN_VECTORS = query<{ space: string; vector: Float32Array }, { id: string }>('jobs/erased-in-vectors');
const INDEXES = query<object, { name: string; state: string; lags: boolean }>('jobs/search-indexes');

/** What a node holds besides its content that was made from its content. */
const INDEXED = ['payload', 'visibleText', 'terms', 'embeds', 'embedding', 'statement', 'metadataEntries'];

const MOST_SOURCES = 1_000_000;

/** What one event erased, in one space. */
export interface Erased {
  position: number;
  space: string;
  changes: SealedChange[];
}

export type Probe = (core: Core, scope: Scope, erased: Erased) => Promise<string[]>;

function tombstonesOf({ changes }: Erased): SealedChange[] {
  return changes.filter(({ kind, payload }) => kind === 'memory' && payload === null);
}

/** As the ledger says they are, so that a probe does not rest on the node that it checks. */
function asMemories(erased: Erased): Memory[] {
  return tombstonesOf(erased).map(({ id, serial, state }) => ({
    ...{ kind: 'memory', id, serial, space: erased.space },
    state: state as MemoryState,
    content: null,
  }));
}

const storage: Probe = async ({ db }, _, { position, changes }) => {
  const erased = changes.map(({ id, kind, payload }) => ({
    id,
    position,
    fields: payload === null ? [...Object.keys(SHAPES[kind].content), ...INDEXED] : [],
  }));
  return (await db.run(RESIDUE, { erased, versions: DERIVED_VERSIONS })).flatMap(({ id, ...left }) => [
    ...(left.payloads > 0 ? [`The ledger still holds an earlier payload of ${id}.`] : []),
    ...(left.fields.length > 0 ? [`The node of ${id} still has ${left.fields.join(', ')}.`] : []),
    ...(left.links > 0 ? [`The graph still links ${id} to a triple or an entity.`] : []),
    ...(left.derived > 0 ? [`A memory derived from ${id} is still there.`] : []),
  ]);
};

const reading: Probe = async (core, scope, erased) => {
  const ids = tombstonesOf(erased).map(({ id }) => id);
  const current = await findRecords(core.db, scope, 'memory', ids);
  const [before, stories] = await Promise.all([
    rewind(core, current, erased.position - 1),
    explain(core, scope, current),
  ]);
  return [
    ...current.flatMap(({ id, content }) => (content ? [`Memory ${id} can still be read.`] : [])),
    ...before.flatMap(({ id, content }) => (content ? [`Memory ${id} can still be read as of an earlier event.`] : [])),
    ...current.flatMap(({ id }, index) =>
      stories[index]?.split('\n')[0]?.endsWith('(erased)') ? [] : [`The provenance of ${id} still quotes it.`],
    ),
  ];
};

const sources: Probe = async (core, _, erased) => {
  const memories = asMemories(erased);
  const gone = new Set(memories.map(({ id }) => id));
  const window = { after: 0, limit: MOST_SOURCES };
  const pages = await citationsOf(
    core,
    memories.map((memory) => ({ memory, window })),
  );
  const ids = [...new Set(pages.flatMap(({ nodes }) => nodes.map(({ source }) => source.id)))];
  return (await wordsOf(core, ids)).flatMap((words, index) =>
    (words?.evidence ?? [])
      .filter(({ memory, focus }) => gone.has(memory) && hasWords(words?.text?.slice(focus.start, focus.end) ?? ''))
      .map(({ memory }) => `Source ${ids[index]} still has the words of ${memory}.`),
  );
};

const indexes: Probe = async ({ db, embedder }, _, { space }) => {
  const vector = new Float32Array(embedder.dimensions).fill(1);
  const [all, held] = await Promise.all([db.run(INDEXES, {}), db.run(IN_VECTORS, { space, vector })]);
  const unsound = ['memory_terms', 'memory_embedding'].filter(
    (wanted) => !all.some(({ name, state, lags }) => name === wanted && state === 'ONLINE' && !lags),
  );
  return [
    ...unsound.map((name) => `The index ${name} is missing, not online, or lags behind erasures.`),
    ...held.map(({ id }) => `The vector index still holds ${id}.`),
  ];
};

/** The erased words are not known any more, so it asks with those that stood beside them, and for those memories alone. */
const search: Probe = async (core, scope, erased) => {
  const tombstones = tombstonesOf(erased);
  if (tombstones.length === 0) return [];
  const cut = erased.changes.filter(({ kind, payload }) => kind === 'source' && payload !== null).slice(0, 3);
  const beside = (
    await wordsOf(
      core,
      cut.map(({ id }) => id),
    )
  ).map((words) => words?.text?.slice(0, 300) ?? '');
  const { hits, failed } = await core.search.find({
    tenant: scope.tenant,
    spaces: await searchedSpace(core.db, { space: erased.space }),
    statuses: [...UNERASED, 'FORGOTTEN', 'REJECTED'],
    among: tombstones.map(({ serial }) => serial),
    query: `Everything remembered. ${beside.join(' ').replaceAll(BLANK, ' ').toWellFormed()}`,
    at: core.now(),
    effort: 'FAST',
    limit: tombstones.length,
  });
  return [
    ...failed.map((stage) => `The ${stage} stage of search could not be checked.`),
    ...hits.map(({ id }) => `A search still finds ${id}.`),
  ];
};

export const PROBES = { storage, reading, sources, indexes, search };
