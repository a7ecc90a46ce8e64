import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { MemtrailError, type Moment, type Undo, type UndoTarget } from '../../sdk/index.ts';
import { place } from '../arguments.ts';
import { action, anySpaceOption, type Frame, yesOption } from '../frame.ts';
import { plural } from '../terminal.ts';
import { previewText } from '../undo-text.ts';

interface Options {
  conversation?: string;
  import?: string;
  key?: string;
  extractor?: { name: string; version: string };
  undo?: string;
  space?: string;
  from?: Moment;
  to?: Moment;
  reason: string;
  report?: string;
  dryRun?: boolean;
  yes?: boolean;
}

const SHOWN = 20;

export function define(command: Command): void {
  command
    .argument('[sources...]', 'ids of messages or documents, as `why` shows them')
    .option('--conversation <name>', 'every message of a conversation')
    .option('--import <id>', 'all that an import brought, by the id in its report')
    .option('--key <id>', 'all that a key wrote and did, by the id that `keys` lists')
    .option('--extractor <name@version>', 'the facts that an extractor drew, as `why` names it', extractor)
    .option('--undo <id>', 'an earlier undo, which brings back what it took')
    .addOption(anySpaceOption())
    .option('--from <moment>', 'only what was written after this time or ledger position', place)
    .option('--to <moment>', 'only what was written up to it', place)
    .option('--reason <text>', 'kept with the undo', 'Asked for on the command line')
    .option('--report <file>', 'write the changes and who was shown what there, as Markdown')
    .option('--dry-run', 'only show what would change, and who was shown it')
    .addOption(yesOption())
    .addHelpText('after', '\nIt shows what would change, and asks. In a script it needs --yes. Nothing is destroyed.');

  action<Options>(command, async (frame) => {
    const { client, options } = frame;
    const { space, from, to, reason, report } = options;
    const target = await targetOf(frame);
    const selection = { target, space: target.undo ? undefined : space, from, to };
    if (report !== undefined) await writeFile(report, await client.undoReport(selection));
    if (options.dryRun) return frame.print(await client.previewUndo(selection), previewText);

    const preview = options.yes ? null : await client.previewUndo({ ...selection, first: SHOWN });
    if (preview) {
      frame.note(previewText(preview));
      if (preview.count + preview.changes.totalCount > 0) await frame.confirm('Go ahead?');
    }
    let undo = await client.undo({ ...selection, reason, expectedCount: preview?.count });
    if (undo.state === 'RUNNING') frame.note(`Undo ${undo.id} is under way, and goes on if you stop waiting.`);
    while (undo.state === 'RUNNING') undo = (await sleep(500).then(() => client.pastUndo(undo.id))) ?? undo;
    if (report !== undefined) await writeFile(report, await client.undoReport(undo.id));
    frame.print(undo, undoText);
  });
}

function extractor(value: string): { name: string; version: string } {
  const [, name, version] = /^(.+)@([^@]+)$/.exec(value.trim()) ?? [];
  if (!name || !version) throw new InvalidArgumentError('Give a name and a version, like rules@1.');
  return { name, version };
}

async function targetOf({ args, options, space }: Frame<Options>): Promise<UndoTarget> {
  const { conversation, key, extractor, undo } = options;
  const targets: UndoTarget[] = [
    ...(args.length > 0 ? [{ sources: args }] : []),
    ...(conversation ? [{ conversation: { space: await space(), name: conversation } }] : []),
    ...(options.import ? [{ import: options.import }] : []),
    ...(key ? [{ key }] : []),
    ...(extractor ? [{ extractor }] : []),
    ...(undo ? [{ undo }] : []),
  ];
  if (targets[0] && targets.length === 1) return targets[0];
  const choices = '--conversation, --import, --key, --extractor or --undo';
  throw new MemtrailError('BAD_USER_INPUT', `Give either the ids of sources, or one of ${choices}.`);
}

function undoText({ id, count, lifts }: Undo): string {
  return `${lifts ? 'Brought back' : 'Undid'} ${plural(count, 'write')}. To reverse this: memtrail undo --undo ${id}`;
}
