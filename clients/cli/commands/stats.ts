import type { Command } from 'commander';
import { PlanDocument, StatsDocument } from '../../generated/operations.ts';
import { action, anySpaceOption } from '../frame.ts';
import { planText } from '../plan-text.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  action<{ space?: string }>(command.addOption(anySpaceOption()), async ({ client, options, print }) => {
    const { permissions, spaces } = await client.viewer();
    const seesUsage = permissions.includes('ADMIN') || permissions.includes('AUDIT');
    const { position, usage, ...listings } = await client.request(StatsDocument, {
      space: options.space,
      read: permissions.includes('READ'),
      review: permissions.includes('REVIEW'),
      usage: seesUsage,
    });
    const plan = seesUsage && !spaces ? (await client.request(PlanDocument)).plan : null;
    const counts = Object.fromEntries(Object.entries(listings).map(([name, { totalCount }]) => [name, totalCount]));
    const words = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    const stats = { ...counts, ...usage?.total, position };
    const rows = Object.entries(stats).map(([name, value]) => [words(name), value.toLocaleString('en-US')]);
    print({ ...stats, ...(plan && { plan }) }, () =>
      [table(['what', 'count'], rows), ...(plan ? [planText(plan)] : [])].join('\n\n'),
    );
  });
}
