import type { Command } from 'commander';
import { PreviewForgetDocument } from '../../generated/operations.ts';
import { MemtrailError, type Erasure, type ForgetTarget } from '../../sdk/index.ts';
import { action, yesOption, type Frame } from '../frame.ts';
import { listed } from '../listing.ts';
import { memoryTable } from '../memory-table.ts';
import { plural } from '../terminal.ts';

interface Options {
  sources?: boolean;
  all?: boolean;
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
    .option('-s, --space <name>', 'the space that --all erases (default: the key\'s own, or "default")')
    .option(
      '--reason <text>',
      'kept with the erasure, so do not repeat what is erased',
      'Asked for on the command line',
    )
    .option('--requested-by <name>', 'who asked for it, if not you')
    .option('--dry-run', 'only list what would be erased')
    .addOption(yesOption())
    .addHelpText('after', '\nOn a terminal it shows what would go, and asks. In a script, only --all needs --yes.');

  action<Options>(command, async (frame) => {
    const { client, options } = frame;
    const target = await targetOf(frame);
    if (options.dryRun) return listed(frame, client.previewForget(target), memoryTable);

    if (!options.yes && (options.all || process.stdin.isTTY)) {
      const { nodes, totalCount } = (await client.request(PreviewForgetDocument, { target, first: SHOWN }))
        .previewForget;
      if (nodes.length > 0)
        frame.note(memoryTable(nodes) + (totalCount > SHOWN ? `\n… and ${totalCount - SHOWN} more` : ''));
      await frame.confirm(`Erase ${plural(totalCount, 'memory', 'memories')} for good?`);
    }
    frame.print(await client.forget({ target, reason: options.reason, requestedBy: options.requestedBy }), erasureText);
  });
}

async function targetOf({ args, options, space }: Frame<Options>): Promise<ForgetTarget> {
  if (Boolean(options.all) === args.length > 0) {
    throw new MemtrailError('BAD_USER_INPUT', 'Give either the ids of what to forget, or --all for a whole space.');
  }
  if (options.all) return { space: await space() };
  return options.sources ? { sources: args } : { memories: args };
}

function erasureText({ count, receipt }: Erasure): string {
  const proof = receipt
    ? `Keep this receipt as proof:\n${receipt}`
    : 'They are hidden now, and the receipt follows when the erasure ends.';
  return `Erased ${plural(count, 'memory', 'memories')}.\n${proof}`;
}
