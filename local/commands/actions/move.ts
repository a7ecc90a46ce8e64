import { plural } from '../../../clients/cli/terminal.ts';
import { moveTenant } from '../../../core/operations/placement/index.ts';
import { findTenant, withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<{ tenant?: string; to: string }>): Promise<void> {
  const { flags, progress } = frame;
  const moved = await withCore(frame, async (operator) =>
    moveTenant(operator.servers, (await findTenant(operator, flags.tenant)).id, flags.to, progress),
  );
  frame.print(moved, ({ tenant, from, to, events, pausedMs }) =>
    from === to
      ? `Tenant ${tenant} lives on ${to}.`
      : `Moved ${plural(events, 'event')} of tenant ${tenant} from ${from} to ${to}. Its requests were paused for ${(pausedMs / 1000).toFixed(1)} s.`,
  );
}
