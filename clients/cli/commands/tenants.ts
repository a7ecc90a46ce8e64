import type { Command } from 'commander';
import { PlanOfDocument, SetPlanDocument } from '../../generated/operations.ts';
import { MemtrailError } from '../../sdk/index.ts';
import { action, operatorClient } from '../frame.ts';
import { planText } from '../plan-text.ts';

export function define(command: Command): void {
  const create = command
    .command('create')
    .description('create a tenant, and show its first key once')
    .argument('<name>', "the tenant's name")
    .option('--server <name>', 'the Neo4j server that it is to live on (default: the default one)');
  action<{ server?: string }>(create, async ({ args: [name = ''], options: { server }, print }) => {
    const key = await operatorClient().createTenant({ name, server });
    print(key, ({ tenant, secret }) => `Created tenant ${tenant}. Its first key is shown only now:\n${secret}`);
  });

  const plan = command
    .command('plan')
    .description("show a tenant's plan and this month's use, or put it on a plan")
    .argument('<tenant>', "the tenant's id")
    .argument('[plan]', 'a name from the file of plans')
    .option('--clear', 'leave the plan to Stripe, or else to the default');
  action<{ clear?: boolean }>(plan, async ({ args: [tenant = '', name], options, print }) => {
    if (name !== undefined && options.clear) {
      throw new MemtrailError('BAD_USER_INPUT', 'Give a plan or --clear, and not both.');
    }
    const client = operatorClient();
    const input = { tenant, plan: name ?? null };
    const result =
      name !== undefined || options.clear
        ? (await client.request(SetPlanDocument, { input }, { idempotent: true })).setPlan
        : (await client.request(PlanOfDocument, { tenant })).planOf;
    print(result, (found) => (found ? planText(found) : 'This server has no plans, and so no quotas.'));
  });
}
