import type { Command } from 'commander';
import type { Role } from '../../sdk/index.ts';
import { choices, jsonObject, moment, oneOf, textFrom } from '../arguments.ts';
import { reportCapture } from '../decisions.ts';
import { action, spaceOption } from '../frame.ts';

const ROLES: Role[] = ['USER', 'ASSISTANT', 'TOOL'];

interface Options {
  conversation?: string;
  role?: Role;
  speaker?: string;
  at?: string;
  externalId?: string;
  metadata?: object;
}

export function define(command: Command): void {
  command
    .argument('[text...]', 'the message (default: standard input)')
    .addOption(spaceOption())
    .option('-c, --conversation <name>', 'the conversation that it belongs to')
    .option('--role <role>', `${choices(ROLES)} (default: user)`, oneOf(ROLES))
    .option('--speaker <name>', 'who spoke, where there are several people')
    .option('--at <date>', 'when it was said (default: now)', moment)
    .option('--external-id <id>', 'your id for it, which makes running this again safe')
    .option('--metadata <json>', 'an object of your own, to filter by', jsonObject)
    .addHelpText('after', '\nFor a whole conversation in a file, use `memtrail import`.');

  action<Options>(command, async (frame) => {
    const { conversation, role, speaker, at, externalId, metadata } = frame.options;
    const messages = [{ text: await textFrom(frame.args), role, speaker, at, externalId, metadata }];
    reportCapture(frame, await frame.client.observe({ space: await frame.space(), conversation, messages }));
  });
}
