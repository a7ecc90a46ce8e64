import type { Command } from 'commander';
import { ChatDocument } from '../../generated/operations.ts';
import { textFrom } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';

export function define(command: Command): void {
  command
    .argument('[message...]', 'what to say (default: standard input)')
    .addOption(spaceOption())
    .option('-c, --conversation <name>', 'the conversation that it continues', 'chat')
    .option('--temporary', 'read no memory, and store nothing');

  action<{ conversation: string; temporary?: boolean }>(
    command,
    async ({ args, options: { conversation, temporary }, client, space, print }) => {
      const input = { space: await space(), message: await textFrom(args), conversation, temporary };
      print((await client.request(ChatDocument, { input })).chat, ({ reply }) => reply);
    },
  );
}
