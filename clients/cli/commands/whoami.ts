import type { Command } from 'commander';
import { findSettings } from '../../sdk/settings.ts';
import { action } from '../frame.ts';

export function define(command: Command): void {
  action(command, async ({ client, print }) => {
    print({ url: findSettings({}).url, ...(await client.viewer()) }, ({ url, tenant, actor, permissions, spaces }) =>
      [
        `server       ${url}`,
        `tenant       ${tenant}`,
        `actor        ${actor}`,
        `permissions  ${permissions.join(', ').toLowerCase()}`,
        `spaces       ${spaces?.join(', ') ?? '(all)'}`,
      ].join('\n'),
    );
  });
}
