import type { Command } from 'commander';
import type { ProfileInput } from '../../sdk/index.ts';
import { count } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';

export function define(command: Command): void {
  command
    .argument('[entity...]', 'the name or id of one person or thing (default: the whole space)')
    .addOption(spaceOption())
    .option('--purpose <purpose>', 'what it is for, which consent is checked against')
    .option('--audience <name>', 'who will see it, which caps its sensitivity')
    .option('--max-tokens <count>', 'the most that it may take (default: 1000)', count);

  action<ProfileInput>(command, async ({ args, options, client, space, print, note }) => {
    const { maxTokens, purpose, audience } = options;
    const entity = args.join(' ') || undefined;
    const profile = await client.profile({ space: await space(), entity, maxTokens, purpose, audience });
    print(profile, ({ text }) => text || 'No current facts.');
    if (!profile.complete) note('There may be more. Raise --max-tokens to see it.');
  });
}
