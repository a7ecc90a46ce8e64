import type { Command } from 'commander';
import type { Moment } from '../../sdk/index.ts';
import { place } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { changeTable } from '../undo-text.ts';

export function define(command: Command): void {
  command
    .addOption(spaceOption())
    .option('--from <moment>', 'a time or a ledger position (default: the start)', place)
    .option('--to <moment>', 'the same (default: now)', place)
    .option('--facts', 'leave out messages and passages')
    .addOption(limitOption())
    .addOption(allOption());

  action<{ from?: Moment; to?: Moment; facts?: boolean }>(command, async (frame) => {
    const { from, to, facts } = frame.options;
    const changes = frame.client.changes({ space: await frame.space(), from, to, verbatim: facts ? false : undefined });
    await listed(frame, changes, changeTable);
  });
}
