import type { Command } from 'commander';
import { action, operatorClient } from '../frame.ts';

export function define(command: Command): void {
  const create = command
    .command('create')
    .description('create a tenant, and show its first key once')
    .argument('<name>', "the tenant's name");
  action(create, async ({ args: [name = ''], print }) => {
    const key = await operatorClient().createTenant({ name });
    print(key, ({ tenant, secret }) => `Created tenant ${tenant}. Its first key is shown only now:\n${secret}`);
  });
}
