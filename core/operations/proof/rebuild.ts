/**
 * Draws the graph again from the ledger, in place. Each record is drawn once, as its last change left it, and under the
 * tenant's lock: so readers never see a past state, writes may go on between pages, and an interruption harms nothing.
 */
import { type Database, query, type Runner, type Transaction, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { embedWaiting } from '../../commands/vectors.ts';
import { readSettledHead, whileLocked } from '../../ledger/commit.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { parseEnvelope } from '../../ledger/format.ts';
import { PROJECTION_VERSION } from '../../ledger/graph.ts';
import {
  drawChanges,
  drawEvent,
  drawnUpTo,
  type EventDrawing,
  project,
  readPayloads,
  revise,
  type Revision,
} from '../../ledger/project.ts';
import { type Stretch, stretches } from '../../queries/proof/stored.ts';
import { needSoundLedger, UNEXPLAINED } from '../../queries/proof/verify.ts';

type Numbered = { id: string; serial: number };
const ENVELOPES = query<Stretch, { text: string; hash: string; subtrees: string[] }>('proof/envelopes');
const PREPARE = update<{
  tenant: string;
  drawn: { id: string; label: string }[];
  linked: string[];
  removed: Numbered[];
}>('ledger/prepare-redraw');
const REDRAW_EVENTS = update<{ tenant: string; events: EventDrawing[] }>('ledger/redraw-events');
const MARK_DRAWN = update<{ tenant: string; projection: number; upTo: number }>('ledger/mark-drawn');
const POSITIONS = query<{ ids: string[] }, { id: string; position: number }>('ledger/positions');
const RECOUNT = update<Stretch>('ledger/recount');
const DELETE_RECORDS = update<{ tenant: string; serial: number; strays: Numbered[] }>('ledger/delete-records');

/** Writes wait for as long as it takes to draw this many events. */
const EVENTS_TOGETHER = 500;

export interface Rebuilt {
  events: number;
  records: number;
}

/** Keeps each vector whose text is unchanged, and makes the others. No language model is called. */
export async function rebuild(core: Core, tenant: string): Promise<Rebuilt & { embedded: number }> {
  await needSoundLedger(core, trustedScope(tenant, 'operator'), 'rebuilt');
  const { spaces, ...rebuilt } = await redraw(core.db, tenant);
  for (const space of spaces) await core.search.drop(space);
  return { ...rebuilt, embedded: await embedWaiting(core, tenant) };
}

/** For a ledger that is known to be sound. With `after`, the graph must already be right up to that position. */
export async function redraw(db: Database, tenant: string, after = 0): Promise<Rebuilt & { spaces: string[] }> {
  /** By serial, the position of each record's last change. */
  const last: number[] = [];
  const revisions = new Map<string, Revision>();
  let known = 0;
  async function learn(runner: Runner, { position }: Head): Promise<void> {
    for (const stretch of stretches(tenant, position, 2_000, known)) {
      for (const { envelope } of await readEnvelopes(runner, stretch)) {
        for (const { serial } of envelope.changes) last[serial] = envelope.position;
        revise(revisions, envelope);
      }
      known = stretch.upTo;
    }
  }
  const head = await readSettledHead(db, tenant);
  await learn(db, head);

  let records = 0;
  for (const stretch of stretches(tenant, head.position, EVENTS_TOGETHER, after)) {
    const events = await readEnvelopes(db, stretch);
    records += await whileLocked(db, tenant, async (tx, now) => {
      await learn(tx, now);
      return drawPage(tx, tenant, events, ({ serial }) => last[serial]);
    });
  }

  for (const serials of stretches(tenant, head.serial)) {
    for (let more = true; more;) {
      more = await whileLocked(db, tenant, async (tx, { serial }) => {
        const strays = await tx.run(UNEXPLAINED, serials);
        await tx.run(DELETE_RECORDS, { tenant, serial, strays });
        if (strays.length === 0) await tx.run(RECOUNT, serials);
        return strays.length > 0;
      });
    }
  }
  await whileLocked(db, tenant, async (tx, now) => {
    await learn(tx, now);
    await project(tx, {
      revisions: [...revisions.values()].map((space) => ({ ...space, erasedAt: space.erasedAt ?? 0 })),
    });
    await tx.run(MARK_DRAWN, { tenant, projection: PROJECTION_VERSION, upTo: head.position });
  });
  return { events: head.position, records, spaces: [...revisions.keys()] };
}

/**
 * Draws up to `most` of the events that another version of the projection drew, and stores how far it has got. It takes
 * the graph to be whole, so it reads no other event, and any number of processes may take turns.
 */
export function redrawNext(db: Database, tenant: string, most: number): Promise<{ drawn: number; size: number }> {
  return whileLocked(db, tenant, async (tx, { position: size, serial }) => {
    const after = await drawnUpTo(tx, tenant);
    const upTo = Math.min(size, after + most);
    const events = await readEnvelopes(tx, { tenant, after, upTo });
    const ids = new Set(events.flatMap(({ envelope }) => envelope.changes.map(({ id }) => id)));
    const last = new Map((await tx.run(POSITIONS, { ids: [...ids] })).map(({ id, position }) => [id, position]));
    await drawPage(tx, tenant, events, ({ id }) => last.get(id));
    // A link to a record that was removed since has left a bare node.
    await tx.run(DELETE_RECORDS, { tenant, serial, strays: [] });
    await tx.run(MARK_DRAWN, { tenant, projection: PROJECTION_VERSION, upTo });
    return { drawn: upTo, size };
  });
}

interface Read {
  envelope: Envelope;
  hash: string;
  subtrees: string[];
}

async function readEnvelopes(runner: Runner, stretch: Stretch): Promise<Read[]> {
  return (await runner.run(ENVELOPES, stretch)).map(({ text, ...hashes }) => {
    const envelope = parseEnvelope(text);
    if (!envelope) throw new Refusal('CONFLICT', 'The ledger was changed during the rebuild. Run `memtrail verify`.');
    return { envelope, ...hashes };
  });
}

/** `lastOf` gives the position of a record's last change, which is the only one that is drawn. */
async function drawPage(
  tx: Transaction,
  tenant: string,
  events: Read[],
  lastOf: (record: Numbered) => number | undefined,
): Promise<number> {
  const final = new Map(
    events.flatMap(({ envelope }) =>
      envelope.changes.flatMap((change) =>
        lastOf(change) === envelope.position ? [[change.serial, { change, envelope }]] : [],
      ),
    ),
  );
  const changes = [...final.values()];
  const bodies = await readPayloads(
    tx,
    changes.flatMap(({ change }) => change.payload ?? []),
  );
  const removed = changes.flatMap(({ change: { op, id, serial } }) => (op === 'remove' ? [{ id, serial }] : []));
  const drawings = await drawChanges(changes, bodies);
  const drawnEvents = events.map((event) => drawEvent({ ...event, text: '' }));

  const linked = new Set([
    ...drawings.flatMap(({ links }) => links.flatMap(({ from, to }) => [from, to])),
    ...drawings.flatMap(({ triples }) =>
      triples.flatMap((triple) => [triple.subjectEntity, triple.objectEntity] as string[]),
    ),
    ...drawnEvents.flatMap(({ changed, shown, concerns }) => [
      ...[...changed, ...shown].map(({ id }) => id),
      ...concerns,
    ]),
  ]);
  for (const { id } of drawings) linked.delete(id);
  await tx.run(PREPARE, {
    tenant,
    drawn: drawings.map(({ id, label }) => ({ id, label })),
    linked: [...linked],
    removed,
  });
  await project(tx, { drawings });
  await tx.run(REDRAW_EVENTS, { tenant, events: drawnEvents });
  return drawings.length;
}
