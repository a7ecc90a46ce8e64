import { query, type Runner, type Transaction, update } from '../../cypher/index.ts';
import type { Head } from '../base/head.ts';
import { batches, mapPaced } from '../base/pace.ts';
import type { MemoryState } from '../base/records.ts';
import type { Envelope, SealedChange, SealedEvent } from './envelope.ts';
import { FORMAT_VERSION } from './format.ts';
import { draw, type Drawing, PROJECTION_VERSION, recordOf } from './graph.ts';
import type { Properties } from './nodes.ts';

interface Erased {
  record: string;
  position: number;
}

/** Where a space last changed, and where it last lost content. */
export interface Revision {
  space: string;
  revision: number;
  erasedAt: number | null;
}

interface Projection {
  removed: string[];
  drawings: Drawing[];
  revisions: Revision[];
}

export interface EventDrawing {
  properties: Properties;
  changed: { id: string; status: string | undefined }[];
  shown: { id: string; version: number; rank: number }[];
  concerns: string[];
}

const APPEND = update<{ tenant: string; head: Head; events: EventDrawing[]; format: number; projection: number }>(
  'ledger/append',
);
const DRAWN = query<{ tenant: string; projection: number }, { upTo: number }>('ledger/drawn');
const STORE_PAYLOADS = update<{ payloads: Properties[] }>('ledger/store-payloads');
const ERASE_PAYLOADS = update<{ erased: Erased[] }>('ledger/erase-payloads');
const READ_PAYLOADS = query<{ commitments: string[] }, { commitment: string; body: string | null }>(
  'ledger/read-payloads',
);
const PROJECT = update<Record<keyof Projection | 'links' | 'triples', unknown[]>>('ledger/project');

/** The driver packs a statement's parameters without a pause, so more rows than this go in several statements. */
const ROWS_TOGETHER = 500;

/** Each payload's body by its commitment: null where it is erased. */
export async function readPayloads(runner: Runner, commitments: string[]): Promise<Map<string, string | null>> {
  const rows = commitments.length > 0 ? await runner.run(READ_PAYLOADS, { commitments }) : [];
  return new Map(rows.map(({ commitment, body }) => [commitment, body]));
}

/** Stores the events' payloads, destroys those that they erase, and brings the records' nodes up to date. */
export async function applyChanges(tx: Transaction, events: readonly SealedEvent[]): Promise<void> {
  const latest = new Map<string, { change: SealedChange; envelope: Envelope }>();
  const revisions = new Map<string, Revision>();
  for (const { envelope } of events) {
    for (const change of envelope.changes) latest.set(change.id, { change, envelope });
    revise(revisions, envelope);
  }
  if (latest.size === 0) return;

  const payloads = events.flatMap(({ envelope: { tenant, position }, payloads }) =>
    payloads.map((payload) => ({ ...payload, tenant, position })),
  );
  const bodies = new Map(payloads.map(({ commitment, body }) => [commitment, body]));
  const commitments = [...latest.values()].flatMap(({ change: { payload } }) =>
    payload === null || bodies.has(payload) ? [] : [payload],
  );
  for (const [commitment, body] of await readPayloads(tx, commitments)) bodies.set(commitment, body);

  const removed = [...latest.values()].flatMap(({ change }) => (change.op === 'remove' ? change.id : []));
  const drawings = await drawChanges([...latest.values()], bodies);

  await storePayloads(tx, events, payloads);
  await project(tx, { removed, drawings, revisions: [...revisions.values()] });
}

/** The records as these changes leave them. `bodies` are their payloads, by commitment. */
export function drawChanges(
  changes: readonly { change: SealedChange; envelope: Envelope }[],
  bodies: ReadonlyMap<string, string | null>,
): Promise<Drawing[]> {
  return mapPaced(
    changes.filter(({ change }) => change.op !== 'remove'),
    ({ change, envelope }) =>
      draw(recordOf(change, bodies.get(change.payload ?? '') ?? null), envelope, change.payload),
  );
}

export function revise(revisions: Map<string, Revision>, { changes, position }: Envelope): void {
  for (const { op, space } of changes) {
    if (space === null) continue;
    const erasedAt = op === 'put' ? (revisions.get(space)?.erasedAt ?? null) : position;
    revisions.set(space, { space, revision: position, erasedAt });
  }
}

/** Stores the events' payloads, each with its tenant and position, and destroys those that the events erase. */
export async function storePayloads(
  tx: Transaction,
  events: readonly Pick<SealedEvent, 'envelope'>[],
  payloads: Properties[],
): Promise<void> {
  const erased = events.flatMap(({ envelope: { changes, position } }) =>
    changes.flatMap(({ op, id }) => (op === 'put' ? [] : [{ record: id, position }])),
  );
  for (const part of batches(payloads, ROWS_TOGETHER)) await tx.run(STORE_PAYLOADS, { payloads: part });
  if (erased.length > 0) await tx.run(ERASE_PAYLOADS, { erased });
}

export async function project(
  tx: Transaction,
  { removed = [], drawings = [], revisions = [] }: Partial<Projection>,
): Promise<void> {
  // In the statement's own order, since a link needs both its ends, and drawing a record deletes its links.
  const rows = {
    removed,
    drawings: drawings.map(({ id, label, properties }) => ({ id, label, properties })),
    links: drawings.flatMap(({ links }) => links),
    triples: drawings.flatMap(({ id, triples }) => triples.map((properties) => ({ memory: id, properties }))),
    revisions,
  };
  const inOrder = Object.entries(rows).flatMap(([key, list]) =>
    list.map((row) => [key as keyof typeof rows, row] as const),
  );
  for (const part of batches(inOrder, ROWS_TOGETHER)) {
    const params: Record<keyof typeof rows, unknown[]> = {
      removed: [],
      drawings: [],
      links: [],
      triples: [],
      revisions: [],
    };
    for (const [key, row] of part) params[key].push(row);
    await tx.run(PROJECT, params);
  }
}

/** Appends events whose changes have been applied, and moves the head to the last of them. */
export async function appendEvents(
  tx: Transaction,
  tenant: string,
  head: Head,
  events: readonly SealedEvent[],
): Promise<void> {
  const versions = { format: FORMAT_VERSION, projection: PROJECTION_VERSION };
  for (const part of batches(events, ROWS_TOGETHER))
    await tx.run(APPEND, { tenant, head, events: part.map(drawEvent), ...versions });
}

/** The position up to which this version of the projection has drawn the tenant. Short of the head, a redraw is due. */
export async function drawnUpTo(runner: Runner, tenant: string): Promise<number> {
  const [drawn] = await runner.run(DRAWN, { tenant, projection: PROJECTION_VERSION });
  return drawn?.upTo ?? 0;
}

/** An event's node and its relationships to memories. */
export function drawEvent({ envelope, text, hash, subtrees }: Omit<SealedEvent, 'payloads'>): EventDrawing {
  const { tenant, position, type, at, actor, space, cause, policy, data } = envelope;
  return {
    properties: { ...data, tenant, position, type, at, actor, space, cause, policy, hash, subtrees, envelope: text },
    changed: envelope.changes
      .filter((change) => change.kind === 'memory')
      .map(({ id, state }) => ({ id, status: (state as MemoryState | null)?.status })),
    shown: envelope.shown.map((item, rank) => ({ ...item, rank })),
    concerns: envelope.concerns,
  };
}
