import type { Command } from 'commander';
import { PreviewForgetDocument } from '../../generated/operations.ts';
import { MemtrailError, type Erasure, type ForgetTarget } from '../../sdk/index.ts';
import { action, spaceOption, yesOption, type Frame } from '../frame.ts';
import { listed } from '../listing.ts';
import { memoryTable } from '../memory-table.ts';
import { plural } from '../terminal.ts';

interface Options {
  sources?: boolean;
  all?: boolean;
  conversation?: string;
  speaker?: string;
  entity?: string;
  undo?: string;
  containing?: string;
  space?: string;
  reason: string;
  requestedBy?: string;
  dryRun?: boolean;
  yes?: boolean;
}

const SHOWN = 20;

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
    .addOption(spaceOption())
    .option(
      '--reason <text>',
      'kept with the erasure, so do not repeat what is erased',
      'Asked for on the command line',
    )
    .option('--requested-by <name>', 'who asked for it, if not you')
    .option('--dry-run', 'only list what would be erased')
    .addOption(yesOption())
    .addHelpText('after', '\nOn a terminal it shows what would go, and asks. In a script, all but ids need --yes.');

  action<Options>(command, async (frame) => {
    const { client, options } = frame;
    const target = await targetOf(frame);
    if (options.dryRun) return listed(frame, client.previewForget(target), memoryTable);

    const asks = !options.yes && (frame.args.length === 0 || process.stdin.isTTY);
    const preview =
      asks || target.matching
        ? (await client.request(PreviewForgetDocument, { target, first: SHOWN })).previewForget
        : null;
    if (asks && preview) {
      const { nodes, totalCount } = preview;
      if (nodes.length > 0)
        frame.note(memoryTable(nodes) + (totalCount > SHOWN ? `\n… and ${totalCount - SHOWN} more` : ''));
      await frame.confirm(`Erase ${plural(totalCount, 'memory', 'memories')} for good?`);
    }
    const { reason, requestedBy } = options;
    frame.print(await client.forget({ target, reason, requestedBy, expectedCount: preview?.totalCount }), erasureText);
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

function erasureText({ count, receipt, storeFiles }: Erasure): string {
  const proof = receipt
    ? `${storeFiles?.detail}\nKeep this receipt as proof:\n${receipt}`
    : 'They are hidden now, and the receipt follows when the erasure ends.';
  return `Erased ${plural(count, 'memory', 'memories')}.\n${proof}`;
}
