/** Makes a listed erasure again, in a ledger that lacks it. What it names may be there, or may never have been. */
import { query, type Runner } from '../../../cypher/index.ts';
import { type Draft, erase, put, remove } from '../../base/events.ts';
import { BLANK, isErased } from '../../base/memory-text.ts';
import type { AnyRecord, Erasure, Key, Source, Space } from '../../base/records.ts';
import type { Command } from '../../commands/execute.ts';
import { loadErasure } from '../../queries/load/erasure.ts';
import { load } from '../../queries/load/records.ts';
import type { Listed, ListedChange } from '../../queries/proof/erasure-list.ts';
import type { LoadContext, RuleContext } from '../../rules/context.ts';
import { eraseTraced } from '../../rules/erasure/erase.ts';
import { wholeSpacesOf } from '../../rules/erasure/steps.ts';
import type { Trace } from '../../rules/erasure/trace.ts';

const NAMED_ENTITIES = query<{ ids: string[] }, { id: string }>('proof/named-entities');

const LOST_REQUEST = { reason: 'Made again after the database went back in time.', requestedBy: null };

export type Again = Pick<Listed, 'type' | 'erasure' | 'changes'>;

/** A space's name may be in use again, and its earlier erasure is not to touch that. */
export function isSameSpace(stored: Space | undefined, { state }: ListedChange): stored is Space {
  return stored !== undefined && stored.state.createdAt === (state as Space['state'] | null)?.createdAt;
}

/** `lost` is the hash of the event that the ledger lacks, where there was one. */
export function eraseAgain(entry: Again, lost?: string): Command<void, Plan | null> {
  return {
    load: (tx, context) => plan(tx, context, entry),
    decide(context, planned) {
      const cause = lost ? context.journal.emit({ type: 'erasure.reapplied', space: null, data: { lost } }) : undefined;
      if (planned) carryOut(context, planned, cause);
    },
  };
}

interface Plan extends Again {
  found: Trace;
  /** Those of the entities to be removed that a memory still names. */
  named: Set<string>;
}

async function plan(tx: Runner, context: LoadContext, entry: Again): Promise<Plan | null> {
  const { journal } = context;
  const { type, changes } = entry;
  for (const kind of new Set(changes.map((change) => change.kind))) {
    await load(
      tx,
      context,
      kind,
      changes.flatMap((change) => (change.kind === kind ? [change.id] : [])),
    );
  }
  const space = changes.find(({ kind, state }) => kind === 'space' && state);
  if (space && !isSameSpace(journal.find('space', space.id), space)) {
    if (type === 'erasure.requested') return null;
    return plan(tx, context, {
      ...entry,
      changes: changes.filter(({ op, kind }) => op === 'put' && kind === 'erasure'),
    });
  }
  for (const { op, kind, state } of changes) {
    if (op !== 'put' || kind !== 'erasure') continue;
    const { memories, sources, cuts, spaces, notes } = state as Erasure['state'];
    await load(tx, context, 'space', spaces ?? []);
    await load(tx, context, 'review', notes ?? []);
    await load(tx, context, 'memory', memories);
    await load(tx, context, 'source', [...sources, ...cuts.map(({ source }) => source)]);
  }

  const stored = changes.filter(({ kind, id }) => journal.find(kind, id));
  const sources = stored.filter(({ kind, id }) => kind === 'source' && journal.get('source', id).content);
  const memories = stored
    .filter(({ kind, id, whole }) => kind === 'memory' && whole && !isErased(journal.get('memory', id).state.status))
    .map(({ id }) => id);
  const cuts = sources.map(({ id, cuts = [], labels }) => {
    const { text = '' } = journal.get('source', id).content ?? {};
    return {
      source: id,
      labels,
      spans: cuts.filter(({ start, end }) => text.slice(start, end) !== BLANK.repeat(end - start)),
    };
  });
  const roots = { memories, sources: sources.filter(({ whole }) => whole).map(({ id }) => id), cuts };
  const entities = stored.filter(({ kind }) => kind === 'entity').map(({ id }) => id);
  const named = new Set(
    (entities.length > 0 ? await tx.run(NAMED_ENTITIES, { ids: entities }) : []).map(({ id }) => id),
  );
  return { ...entry, found: await loadErasure(tx, context, roots), named };
}

function carryOut(context: RuleContext, { erasure, changes, found, named }: Plan, cause?: Draft): void {
  const { journal } = context;
  eraseTraced(context, found, { erasure: erasure ?? undefined, cause });
  const events = new Map<string | null, Draft>();
  const eventFor = (space: string | null): Draft => {
    const event = events.get(space) ?? journal.emit({ type: 'records.erased', space, cause });
    events.set(space, event);
    return event;
  };
  for (const change of changes) {
    const { op, kind, id, space, whole } = change;
    const record: AnyRecord | undefined = journal.find(kind, id);
    if (op === 'put') putAgain(context, change, cause);
    else if (!record) {
      // Its tombstone keeps its external id refused, and a passport from bringing it back.
      const state = change.state as Source['state'] | null;
      if (kind !== 'source' || space === null || !state) continue;
      const tombstone: Source = { kind, id, serial: 0, space, state: { ...state, deferred: false }, content: null };
      journal.amend(eventFor(space), erase(tombstone));
    } else if (op === 'remove') {
      if (!named.has(id)) journal.amend(eventFor(record.space), remove(record));
    } else if (whole && record === journal.before(kind, id)) {
      journal.amend(eventFor(record.space), erase(emptied(record)));
    }
  }
}

function emptied(record: AnyRecord): AnyRecord {
  if (record.kind === 'source')
    return { ...record, state: { ...record.state, erased: true, deferred: false }, content: null };
  if (record.kind === 'space') return { ...record, state: { ...record.state, erasure: null }, content: null };
  return { ...record, content: null };
}

/** Ends a key again, or records an erasure's request or its completion under the id that its caller was given. */
function putAgain(context: RuleContext, change: ListedChange, cause?: Draft): void {
  const { journal } = context;
  const { kind, id, space } = change;
  if (kind === 'key') {
    const key = journal.find('key', id);
    if (!key || key.state.revokedAt) return;
    const { revokedAt, expiresAt } = change.state as Key['state'];
    const ended = { space: null, cause, changes: [put({ ...key, state: { ...key.state, revokedAt, expiresAt } })] };
    // A rotation's grace ends when it would have.
    if (revokedAt) journal.emit({ type: 'key.revoked', ...ended });
    else if (expiresAt && (key.state.expiresAt === null || expiresAt < key.state.expiresAt)) {
      const graceSeconds = Math.max(0, Math.round((Date.parse(expiresAt) - Date.parse(context.now)) / 1000));
      journal.emit({ type: 'key.rotated', data: { graceSeconds }, ...ended });
    }
  }
  if (kind !== 'erasure') return;

  const stored = journal.find('erasure', id);
  const listed = change.state as Erasure['state'];
  if (stored && (stored.state.completedAt || !listed.completedAt)) return;
  const erasure: Erasure = { kind, id, serial: 0, space, content: LOST_REQUEST, ...stored, state: listed };
  if (listed.completedAt) {
    journal.emit({
      type: 'erasure.completed',
      space,
      cause,
      data: { erasure: id, count: listed.count },
      changes: [put(erasure)],
    });
    return;
  }
  const state = {
    ...listed,
    memories: listed.memories.filter((memory) => journal.has(memory)),
    sources: listed.sources.filter((source) => journal.has(source)),
    cuts: listed.cuts.filter(({ source }) => journal.has(source)),
    spaces: listed.spaces?.filter((id) => journal.has(id)) ?? null,
    notes: listed.notes?.filter((id) => journal.has(id)) ?? null,
  };
  const event = journal.emit({
    type: 'erasure.requested',
    space,
    cause,
    data: { erasure: id },
    changes: [put({ ...erasure, state })],
  });
  for (const closed of wholeSpacesOf({ ...state, space }).flatMap((whole) => journal.find('space', whole) ?? [])) {
    journal.amend(event, put({ ...closed, state: { ...closed.state, erasure: id } }));
  }
}
