import DataLoader from 'dataloader';
import { Refusal } from '../core/base/errors.ts';
import type { Page, Window } from '../core/base/pages.ts';
import type { Erasure, Key, Memory, RecordKind, RecordOf, Review, Space } from '../core/base/records.ts';
import type { Scope } from '../core/base/scope.ts';
import { auditsReads } from '../core/commands/audit/reads.ts';
import type { Core } from '../core/commands/core.ts';
import { findRecords } from '../core/ledger/read.ts';
import { eventsAt, type EventView } from '../core/queries/audit/events.ts';
import { actorNames } from '../core/queries/audit/names.ts';
import { entitiesById, type EntityView } from '../core/queries/entities.ts';
import { keysById } from '../core/queries/keys.ts';
import { impactsOf } from '../core/queries/load/use.ts';
import { type Citation, citationsOf, type SourceWords, wordsOf } from '../core/queries/memories/evidence.ts';
import { explain } from '../core/queries/memories/why.ts';

export interface Loaders {
  memory: DataLoader<string, Memory | null>;
  space: DataLoader<string, Space | null>;
  review: DataLoader<string, Review | null>;
  erasure: DataLoader<string, Erasure | null>;
  hold: DataLoader<string, RecordOf<'hold'> | null>;
  consent: DataLoader<string, RecordOf<'consent'> | null>;
  key: DataLoader<string, Key | null>;
  actorName: DataLoader<string, string | null>;
  /** By the scope's own tenant. */
  auditsReads: DataLoader<string, boolean>;
  entity: DataLoader<string, EntityView | null>;
  event: DataLoader<number, EventView | null>;
  citations: DataLoader<{ memory: Memory; window: Window }, Page<Citation>>;
  words: DataLoader<string, SourceWords | null>;
  why: DataLoader<Memory, string>;
  impact: DataLoader<Memory, number>;
}

/**
 * They batch and do not cache, so a field that follows a mutation in the same request sees what it did. Subscribers
 * with the same tenant, spaces and permissions share one set, so none may depend on who the actor is.
 */
export function createLoaders(core: Core, scope: () => Scope): Loaders {
  const batched = <Key, Value>(fetch: (keys: readonly Key[]) => Promise<Value[]>): DataLoader<Key, Value> =>
    new DataLoader(
      async (keys) => {
        const distinct = [...new Set(keys)];
        const values = await fetch(distinct);
        const byKey = new Map(distinct.map((key, index) => [key, values[index] as Value]));
        return keys.map((key) => byKey.get(key) as Value);
      },
      { cache: false },
    );

  const records = <Kind extends RecordKind>(kind: Kind): DataLoader<string, RecordOf<Kind> | null> =>
    batched(async (ids: readonly string[]) => {
      const byId = new Map((await findRecords(core.db, scope(), kind, ids)).map((record) => [record.id, record]));
      return ids.map((id) => byId.get(id) ?? null);
    });

  return {
    memory: records('memory'),
    space: records('space'),
    review: records('review'),
    erasure: records('erasure'),
    hold: records('hold'),
    consent: records('consent'),
    key: batched((ids) => keysById(core, scope(), ids)),
    actorName: batched((actors) => actorNames(core, scope(), actors)),
    auditsReads: batched(async () => [await auditsReads(core, scope())]),
    entity: batched((ids) => entitiesById(core, scope(), ids)),
    event: batched((positions) => eventsAt(core, scope(), positions)),
    citations: batched((requests) => citationsOf(core, requests)),
    words: batched((sources) => wordsOf(core, sources)),
    impact: batched((memories) => impactsOf(core, scope(), memories)),
    why: batched((memories) => explain(core, scope(), memories)),
  };
}

/** Those of the keys that name something, in order. */
export async function loadAll<Key, Value>(
  loader: DataLoader<Key, Value | null>,
  keys: readonly Key[],
): Promise<Value[]> {
  return (await Promise.all(keys.map((key) => loader.load(key)))).filter((value) => value !== null) as Value[];
}

/** For a reference that the graph guarantees, unless an erasure has just come between. */
export async function loadOne<Key, Value>(loader: DataLoader<Key, Value | null>, key: Key): Promise<Value> {
  const value = await loader.load(key);
  if (value === null)
    throw new Refusal('CONFLICT', 'Part of the answer was erased while it was being read. Ask again.');
  return value;
}
