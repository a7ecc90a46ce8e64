import type { Command } from 'commander';
import type { MemoryKind, MemoryStatus } from '../../sdk/index.ts';
import { choices, count, jsonObject, moment, someOf } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { KINDS, memoryTable, STATUSES } from '../memory-table.ts';

interface Options {
  status?: MemoryStatus[];
  kind?: MemoryKind[];
  facts?: boolean;
  verbatim?: boolean;
  contains?: string;
  conversation?: string;
  metadata?: object;
  since?: string;
  until?: string;
  asOf?: number;
  validAt?: string;
}

export function define(command: Command): void {
  command
    .addOption(spaceOption())
    .option('--status <statuses>', `${choices(STATUSES)} (default: active)`, someOf(STATUSES))
    .option('--kind <kinds>', choices(KINDS), someOf(KINDS))
    .option('--facts', 'only facts')
    .addOption(command.createOption('--verbatim', 'only messages and passages').conflicts('facts'))
    .option('--contains <text>', 'only those that hold this text, in any letter case')
    .option('-c, --conversation <name>', 'only from this conversation')
    .option('--metadata <json>', 'only from sources with these keys and values', jsonObject)
    .option('--since <date>', 'said then or later', moment)
    .option('--until <date>', 'said before then', moment)
    .option('--valid-at <date>', 'only what held in the world then', moment)
    .option('--as-of <position>', 'as the ledger stood at this position', count)
    .addOption(limitOption())
    .addOption(allOption());

  action<Options>(command, async (frame) => {
    const { status, kind, facts, verbatim, contains, conversation, metadata, since, until, asOf, validAt } =
      frame.options;
    const filter = { status, kind, verbatim: facts ? false : verbatim, contains, conversation, metadata, since, until };
    const memories = frame.client.memories({ space: await frame.space(), filter, asOf, validAt });
    await listed(frame, memories, memoryTable);
  });
}
