import type { Command } from 'commander';
import { MemtrailError, type ForgetTarget } from '../../sdk/index.ts';
import { erase, type ErasingOptions, previewText, withErasingOptions } from '../erasing.ts';
import { action, spaceOption, type Frame } from '../frame.ts';
import { listed } from '../listing.ts';
import { memoryTable } from '../memory-table.ts';

interface Options extends ErasingOptions {
  sources?: boolean;
  all?: boolean;
  conversation?: string;
  speaker?: string;
  entity?: string;
  undo?: string;
  containing?: string;
  space?: string;
  spans?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[ids...]', 'ids of memories, as `recall` and `memories` show them')
    .option('--sources', 'the ids are of sources: erase those messages or documents whole')
    .option('--all', 'erase a whole space')
    .option('--conversation <name>', 'erase every message of a conversation')
    .option('--speaker <name>', 'erase everything that a speaker said')
    .option('--entity <id>', 'erase everything about an entity, as `entities` lists them')
    .option('--undo <id>', 'erase what an undo took back')
    .option('--containing <text>', 'erase every memory that has this text')
    .addOption(spaceOption());
  withErasingOptions(command)
    .option('--spans', 'with --dry-run and JSON, give the words that would go and stay, and not the memories')
    .addHelpText('after', '\nOn a terminal it shows what would go, and asks. In a script, all but ids need --yes.');

  action<Options>(command, async (frame) => {
    const { client, options, json } = frame;
    const target = await targetOf(frame);
    if (!options.dryRun) return erase(frame, target, !options.yes && (frame.args.length === 0 || process.stdin.isTTY));
    if (json && !options.spans) return listed(frame, client.previewForget(target), memoryTable);
    frame.print(await client.previewErasure(target), previewText);
  });
}

async function targetOf({ args, options, space }: Frame<Options>): Promise<ForgetTarget> {
  const { all, conversation, speaker, entity, undo, containing } = options;
  if ([args.length > 0, all, conversation, speaker, entity, undo, containing].filter(Boolean).length !== 1) {
    const choices = '--all, --conversation, --speaker, --entity, --undo or --containing';
    throw new MemtrailError('BAD_USER_INPUT', `Give either the ids of what to forget, or one of ${choices}.`);
  }
  if (all) return { space: await space() };
  if (conversation) return { conversation: { space: await space(), name: conversation } };
  if (speaker) return { speaker: { space: await space(), name: speaker } };
  if (containing) return { matching: { space: await space(), filter: { contains: containing } } };
  if (entity) return { entity };
  if (undo) return { undo };
  return options.sources ? { sources: args } : { memories: args };
}
