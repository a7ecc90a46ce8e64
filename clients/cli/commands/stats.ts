import type { Command } from 'commander';
import { StatsDocument } from '../../generated/operations.ts';
import { action, anySpaceOption } from '../frame.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  action<{ space?: string }>(command.addOption(anySpaceOption()), async ({ client, options, print }) => {
    const { permissions } = await client.viewer();
    const { position, usage, ...listings } = await client.request(StatsDocument, {
      space: options.space,
      read: permissions.includes('READ'),
      review: permissions.includes('REVIEW'),
      usage: permissions.includes('ADMIN') || permissions.includes('AUDIT'),
    });
    const counts = Object.fromEntries(Object.entries(listings).map(([name, { totalCount }]) => [name, totalCount]));
    const words = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    print({ ...counts, ...usage?.total, position }, (stats) =>
      table(
        ['what', 'count'],
        Object.entries(stats).map(([name, value]) => [words(name), value.toLocaleString('en-US')]),
      ),
    );
  });
}
