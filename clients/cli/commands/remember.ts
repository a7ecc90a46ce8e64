import type { Command } from 'commander';
import type { MemoryKind } from '../../sdk/index.ts';
import { choices, moment, oneOf, textFrom } from '../arguments.ts';
import { reportCapture } from '../decisions.ts';
import { action, externalIdOption, metadataOption, spaceOption } from '../frame.ts';
import { KINDS } from '../memory-table.ts';

interface Options {
  kind?: MemoryKind;
  speaker?: string;
  at?: string;
  externalId?: string;
  metadata?: object;
}

export function define(command: Command): void {
  command
    .argument('[text...]', 'the statement (default: standard input)')
    .addOption(spaceOption())
    .option('--kind <kind>', choices(KINDS), oneOf(KINDS))
    .option('--speaker <name>', 'whom "I" means (default: the owner of the space)')
    .option('--at <date>', 'when it was said (default: now)', moment)
    .addOption(externalIdOption())
    .addOption(metadataOption());

  action<Options>(command, async (frame) => {
    const { kind, speaker, at, externalId, metadata } = frame.options;
    const text = await textFrom(frame.args);
    const space = await frame.space();
    reportCapture(frame, await frame.client.remember({ space, text, kind, speaker, at, externalId, metadata }));
  });
}
