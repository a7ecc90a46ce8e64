import type { Command } from 'commander';
import {
  type HoldFieldsFragment,
  HoldsDocument,
  LiftHoldDocument,
  PlaceHoldDocument,
} from '../../generated/operations.ts';
import { action, anySpaceOption, spaceOption, yesOption } from '../frame.ts';
import { listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  const list = command
    .command('list', { isDefault: true })
    .description('list the holds that stand')
    .addOption(anySpaceOption())
    .option('--lifted', 'those that were lifted too');
  action<{ space?: string; lifted?: boolean }>(list, (frame) => {
    const { space, lifted: includeLifted = false } = frame.options;
    return listed(
      frame,
      frame.client.paginate(HoldsDocument, { space, includeLifted }, (page) => page.holds),
      holdTable,
    );
  });

  const place = command
    .command('place')
    .description('block every erasure of a space, or of one memory')
    .argument('<reason>', 'the matter that it is for')
    .addOption(spaceOption().conflicts('memory'))
    .option('--memory <id>', 'only this memory');
  action<{ memory?: string }>(place, async ({ args: [reason = ''], options: { memory }, client, space, print }) => {
    const target = memory === undefined ? { space: await space() } : { memory };
    print((await client.request(PlaceHoldDocument, { input: { target, reason } })).placeHold, (hold) =>
      holdTable([hold]),
    );
  });

  const lift = command
    .command('lift')
    .description('lift a hold')
    .argument('<id>', "the hold's id")
    .addOption(yesOption());
  action(lift, async ({ args: [id = ''], client, confirm, print }) => {
    await confirm('Lift the hold, and run the erasures that wait for it?');
    print((await client.request(LiftHoldDocument, { input: { id } })).liftHold, (hold) => holdTable([hold]));
  });
}

function holdTable(holds: HoldFieldsFragment[]): string {
  const rows = holds.map((h) => [
    h.id,
    h.space,
    h.memory?.id ?? `(all ${h.count})`,
    h.placedAt.slice(0, 10),
    h.liftedAt?.slice(0, 10),
    h.memory?.text ? `${h.reason} (“${h.memory.text}”)` : h.reason,
  ]);
  return rows.length > 0 ? table(['id', 'space', 'memory', 'placed', 'lifted', 'reason'], rows) : 'No holds.';
}
