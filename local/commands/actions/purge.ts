import { plural } from '../../../clients/cli/terminal.ts';
import { purgeHome } from '../../purge/command.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<object>): Promise<void> {
  frame.print(
    await purgeHome(frame),
    ({ tenants, events }) =>
      `Wrote the database anew from ${plural(events, 'event')} of ${plural(tenants, 'tenant')}, and deleted its old files.`,
  );
}
