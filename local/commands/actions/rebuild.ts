import { plural } from '../../../clients/cli/terminal.ts';
import { rebuild } from '../../../core/operations/proof/rebuild.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<{ tenant?: string }>): Promise<void> {
  const result = await withCore(frame, async ({ core, scopeOf }) => {
    const { tenant } = await scopeOf(frame.flags.tenant);
    return { tenant, ...(await rebuild(core, tenant)) };
  });
  frame.print(result, ({ records, events }) => `Drew ${plural(records, 'record')} from ${plural(events, 'event')}.`);
}
