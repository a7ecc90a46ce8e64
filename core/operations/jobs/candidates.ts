/**
 * What jobs look for. Most start from a stretch of the ledger, so that the cost follows what happened and not what is
 * stored. These only nominate: a command decides, on what it reads under the lock.
 */
import { query, type Runner } from '../../../cypher/index.ts';
import type { EventType } from '../../base/events.ts';
import type { Instant, MemoryKind } from '../../base/vocabulary.ts';
import { DERIVED_VERSIONS } from '../../commands/derive.ts';
import type { Envelope, SealedChange } from '../../ledger/envelope.ts';
import { readEnvelope } from '../../ledger/format.ts';
import { UNSCREENED } from '../../policy/judge.ts';
import { UNERASED } from '../../queries/load/erasure-targets.ts';
import type { SearchedSpace } from '../../search/types.ts';

export interface Part {
  tenant: string;
  /** Null for every space. */
  space: string | null;
}

export interface Stretch extends Part {
  after: number;
  upTo: number;
}

type Find<Params, Row> = (runner: Runner, params: Params) => Promise<Row[]>;
type Id = { id: string };
type Since = { since: Instant };

function rows<Params extends object, Row>(name: string, fixed: object = {}): Find<Params, Row> {
  const cypher = query<Params, Row>(`jobs/${name}`);
  return (runner, params) => runner.run(cypher, { ...fixed, ...params });
}

function ids<Params extends object>(name: string, fixed?: object): Find<Params, string> {
  const find = rows<Params, Id>(name, fixed);
  return async (runner, params) => (await find(runner, params)).map(({ id }) => id);
}

const derived = { versions: DERIVED_VERSIONS };

export const firstAfter = rows<Stretch & { cutoff: Instant }, { position: number; at: Instant }>('first-after');
export const unused = ids<Stretch & { cutoffs: Partial<Record<MemoryKind, Instant>> }>('unused');
export const lastUse = rows<{ ids: readonly string[] }, Id & { usedAt: Instant }>('last-use');
export const aged = ids<Stretch & { cutoff: Instant }>('aged');
export const repeated = ids<Stretch & { least: number }>('repeated');
export const contestable = rows<Stretch & { entities: string[] }, Id & { space: string }>('contestable');
export const outdated = ids<Stretch>('outdated', derived);
export const unreflected = rows<Stretch & { least: number; most: number }, { ids: string[] }>('unreflected', derived);
export const unsummarised = rows<Stretch & { least: number; cutoff: Instant }, { ids: string[] }>(
  'unsummarised',
  derived,
);
export const newest = ids<Stretch & { limit: number }>('newest');
export const deadlines = rows<Part & { now: Instant }, { memories: string[]; spaces: string[]; next: Instant[] }>(
  'deadlines',
  { statuses: UNERASED },
);
export const ending = rows<Part & { now: Instant }, { ended: string[]; next: Instant[] }>('ending');
export const holds = rows<{ tenant: string }, { lifted: number; held: string[] }>('holds');
export const deferred = rows<Part, Since & { space: string; count: number }>('deferred');
export const unscreened = rows<Stretch, Id & { waits: boolean }>('unscreened', { rule: UNSCREENED });
export const unembedded = rows<Part & { limit: number }, Id & Since>('unembedded');
export const unfinished = rows<{ tenant: string }, Since & { held: boolean }>('unfinished');
export const searchedSpace = rows<{ space: string }, SearchedSpace>('searched-space');

const envelopes = rows<Stretch & { types: readonly EventType[] }, { envelope: string }>('events');

export async function eventsIn(runner: Runner, stretch: Stretch, ...types: EventType[]): Promise<Envelope[]> {
  return (await envelopes(runner, { ...stretch, types })).map(({ envelope }) => readEnvelope(envelope));
}

const storing = rows<Part & { positions: number[] }, { envelope: string }>('sources-at');

/** The sources that began to be decided on at these positions, oldest first. */
export async function sourcesAt(runner: Runner, at: Part & { positions: number[] }): Promise<SealedChange[]> {
  return (await storing(runner, at))
    .flatMap(({ envelope }) => readEnvelope(envelope).changes.findLast(({ kind }) => kind === 'source') ?? [])
    .sort((a, b) => a.serial - b.serial);
}
