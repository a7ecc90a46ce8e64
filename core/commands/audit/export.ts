import { stringify } from 'csv-stringify/sync';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { type EventView, readEvents } from '../../queries/audit/events.ts';
import { type EventFilter, type EventListing, filterOf, memoriesOf } from '../../queries/audit/filter.ts';
import { actorNames, spaceNameAt } from '../../queries/audit/names.ts';
import { type Reach, reachOf } from '../../queries/spaces.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

const BATCH = 1_000;

const COLUMNS = [
  ...(['position', 'at', 'type', 'actor', 'actorName', 'space'] as const),
  ...(['memories', 'data', 'cause', 'policyHash', 'hash'] as const),
];

type Row = Record<(typeof COLUMNS)[number], unknown> & { memories: string[] };

const FORMATS = {
  jsonl: { header: '', write: (rows: Row[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('') },
  // The byte order mark makes Excel read UTF-8, and a name that begins like a formula gets an apostrophe before it.
  csv: {
    header: `\uFEFF${COLUMNS.join(',')}\r\n`,
    write: (rows: Row[]) =>
      stringify(
        rows.map((row) => ({ ...row, memories: row.memories.join(' ') })),
        { columns: COLUMNS, record_delimiter: 'windows', escape_formulas: true, quoted_match: /[\s;]/ },
      ),
  },
};

export type ExportFormat = keyof typeof FORMATS;

/** Records the export, and then gives the text of all the matching events before that record, piece by piece. */
export async function exportEvents(
  core: Core,
  scope: Scope,
  { format, ...listing }: EventListing & { format: ExportFormat },
): Promise<AsyncGenerator<string>> {
  need(scope, 'AUDIT');
  const reach = reachOf(core, scope, listing.space);
  const filter = filterOf(listing);
  const upTo = await execute(core, scope, {
    decide({ journal, head }) {
      const data = { format, upTo: head.position };
      for (const space of reach.spaces ?? [null]) journal.emit({ type: 'audit.exported', space, data });
      return head.position;
    },
  });
  return (async function* text(): AsyncGenerator<string> {
    const { header, write } = FORMATS[format];
    yield header;
    for await (const events of batches(core, reach, filter, upTo)) yield write(await rowsOf(core, scope, events));
  })();
}

async function* batches(core: Core, reach: Reach, filter: EventFilter, upTo: number): AsyncGenerator<EventView[]> {
  for (let after = 0; after < upTo;) {
    const events = await readEvents(core, reach, filter, { after, limit: BATCH }, upTo);
    yield events;
    after = events[BATCH - 1]?.position ?? upTo;
  }
}

async function rowsOf(core: Core, scope: Scope, events: EventView[]): Promise<Row[]> {
  const actors = events.map(({ actor }) => actor);
  const spaceIds = events.flatMap(({ space }) => space ?? []);
  const names = await actorNames(core, scope, actors);
  const spaces = new Map((await findRecords(core.db, scope, 'space', spaceIds)).map((space) => [space.id, space]));
  return events.map((event, index) => ({
    position: event.position,
    at: event.at,
    type: event.type,
    actor: event.actor,
    actorName: names[index],
    space: spaceNameAt(spaces.get(event.space ?? ''), event.at),
    memories: memoriesOf(event),
    data: event.data,
    cause: event.cause,
    policyHash: event.policy,
    hash: event.hash,
  }));
}
