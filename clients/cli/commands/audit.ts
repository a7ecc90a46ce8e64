import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import {
  type AuditEventFragment,
  AuditEventsDocument,
  FollowEventsDocument,
  SeenByDocument,
  ShownInRecallDocument,
} from '../../generated/operations.ts';
import { MemtrailError } from '../../sdk/index.ts';
import { count, moment, oneOf } from '../arguments.ts';
import { download } from '../download.ts';
import { action, anySpaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { memoryTable } from '../memory-table.ts';
import { oneLine, table } from '../table.ts';

interface Options {
  space?: string;
  type?: string[];
  memory?: string;
  actor?: string;
  since?: string;
  until?: string;
  follow?: boolean;
  after?: number;
  format?: string;
}

const HEADING = ['position', 'at', 'type', 'space', 'actor'];

export function define(command: Command): void {
  const filtering = (name: string, description: string, isDefault = false): Command =>
    command
      .command(name, { isDefault })
      .description(description)
      .addOption(anySpaceOption())
      .option('--type <types>', 'only these, such as recall.served,review.*', (value) =>
        value.split(',').map((type) => type.trim()),
      )
      .option('--memory <id>', 'only what changed, showed or concerned this memory')
      .option('--actor <id>', 'only what this key did')
      .option('--since <date>', 'from this time on', moment)
      .option('--until <date>', 'before this time', moment);

  const list = filtering('list', 'list events, oldest first', true)
    .option('-f, --follow', 'print events as they happen, a line each')
    .option('--after <position>', 'with --follow, start after this place in the ledger (default: now)', (value) =>
      value === '0' ? 0 : count(value),
    )
    .addOption(limitOption())
    .addOption(allOption());
  action<Options>(list, async (frame) => {
    const { space, type: types, memory, actor, since, until, follow, after } = frame.options;
    const variables = { space, filter: { types, memory, actor, since, until } };
    if (!follow) {
      const events = frame.client.paginate(AuditEventsDocument, variables, (page) => page.events);
      return listed(frame, events, (nodes) => (nodes.length > 0 ? table(HEADING, nodes.map(cells)) : 'No events.'));
    }
    for await (const { events } of frame.client.subscribe(FollowEventsDocument, { ...variables, after })) {
      frame.printLine(events, (event) => cells(event).map(oneLine).join('  '));
    }
  });

  const exporting = filtering('export', 'write events to standard output as a file').option(
    '--format <format>',
    'jsonl or csv (default: jsonl)',
    oneOf(['jsonl', 'csv']),
  );
  action<Options>(exporting, async ({ options: { format, space, type, memory, actor, since, until } }) => {
    const body = await download('audit/export', { format, space, types: type?.join(), memory, actor, since, until });
    await pipeline(Readable.from(body), process.stdout, { end: false });
  });

  const recall = command
    .command('recall')
    .description('show what a past recall showed')
    .argument('<id>', "the recall's id");
  action(recall, async ({ args: [id = ''], client, print }) => {
    const { pastRecall } = await client.request(ShownInRecallDocument, { id });
    if (!pastRecall) throw new MemtrailError('NOT_FOUND', 'There is no such recall.');
    print(
      pastRecall,
      ({ at, actor, actorName, shown }) =>
        `Shown to ${oneLine(actorName ?? actor)} at ${at}:\n${memoryTable(shown.map(({ memory }) => memory))}`,
    );
  });

  const seen = command
    .command('seen')
    .description('show who has been shown a memory')
    .argument('<id>', "the memory's id");
  action(seen, (frame) => {
    const readers = frame.client.paginate(SeenByDocument, { id: frame.args[0] ?? '' }, ({ memory }) => {
      if (!memory) throw new MemtrailError('NOT_FOUND', 'There is no such memory.');
      if (!memory.seenBy) throw new MemtrailError('FORBIDDEN', 'This needs a credential with the AUDIT permission.');
      return memory.seenBy;
    });
    return listed(frame, readers, (nodes) =>
      table(
        ['first', 'last', 'recalls', 'reads', 'actor'],
        nodes.map((r) => [r.firstAt, r.lastAt, r.recalls, r.reads, r.actorName ?? r.actor]),
      ),
    );
  });
}

function cells({ position, at, type, space, actor, actorName }: AuditEventFragment): (string | number)[] {
  return [position, at, type, space ?? '-', actorName ?? actor];
}
