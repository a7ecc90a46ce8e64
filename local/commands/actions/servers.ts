import { EXIT } from '../../../clients/cli/exit.ts';
import { table } from '../../../clients/cli/table.ts';
import { type PlacedTenant, placedTenants } from '../../../core/operations/placement/index.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<object>): Promise<void> {
  const report = await withCore(frame, async ({ servers }) => {
    const down = new Set<string>();
    const all = await placedTenants(servers, (server) => down.add(server));
    return servers.names.map((server) => ({
      name: server,
      up: !down.has(server),
      tenants: all
        .filter((tenant) => tenant.server === server)
        .map((tenant) => ({ id: tenant.id, name: tenant.name, state: stateOf(tenant) })),
    }));
  });
  frame.print({ servers: report }, ({ servers }) =>
    table(
      ['server', 'tenant', 'name', 'state'],
      servers.flatMap(({ name: server, up, tenants }) =>
        tenants.length > 0
          ? tenants.map(({ id, name, state }) => [server, id, name, state])
          : [[server, null, null, up ? 'empty' : 'down']],
      ),
    ),
  );
  if (report.some(({ up }) => !up)) process.exitCode = EXIT.failure;
}

function stateOf({ open, copyOn }: PlacedTenant): 'open' | 'moving' | 'closed' {
  return copyOn ? 'moving' : open ? 'open' : 'closed';
}
