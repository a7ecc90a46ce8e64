import type { Command } from 'commander';
import * as Api from '../../generated/operations.ts';
import { count, moment, textFrom } from '../arguments.ts';
import { action } from '../frame.ts';
import { memoryTable } from '../memory-table.ts';

interface Options {
  expectedVersion?: number;
  until?: string;
}

const MOVES = [
  ['archive', 'keep it out of recall', Api.ArchiveMemoryDocument],
  ['restore', 'make an archived memory active again', Api.RestoreMemoryDocument],
  ['pin', 'exempt it from decay and archiving', Api.PinMemoryDocument],
  ['unpin', 'let it decay again', Api.UnpinMemoryDocument],
  ['promote', 'make it a core fact, which goes into every context', Api.PromoteMemoryDocument],
  ['demote', 'make a core fact an ordinary one', Api.DemoteMemoryDocument],
] as const;

export function define(command: Command): void {
  const changing = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .argument('<id>', "the memory's id")
      .option('--expected-version <version>', 'refuse unless it is still at this version', count);

  const edit = changing('edit', 'reword a fact').argument('[text...]', 'its new words (default: standard input)');
  action<Options>(edit, async ({ args: [id = '', ...words], options: { expectedVersion }, client, print }) => {
    const { memory } = await client.request(Api.EditMemoryDocument, {
      input: { id, expectedVersion, text: await textFrom(words) },
    });
    print(memory, render);
  });

  for (const [name, description, document] of MOVES) {
    action<Options>(
      changing(name, description),
      async ({ args: [id = ''], options: { expectedVersion }, client, print }) =>
        print((await client.request(document, { input: { id, expectedVersion } })).memory, render),
    );
  }

  const retain = changing('retain', 'set when it is erased').option(
    '--until <date>',
    'the time of its erasure (default: as the policy says)',
    moment,
  );
  action<Options>(retain, async ({ args: [id = ''], options: { expectedVersion, until }, client, print }) =>
    print((await client.request(Api.RetainMemoryDocument, { input: { id, expectedVersion, until } })).memory, render),
  );
}

function render(memory: Api.ManagedMemoryFragment): string {
  const { version, pinned, core, retainUntil } = memory;
  const notes = [`Version ${version}`, pinned && 'pinned', core && 'core', retainUntil && `kept until ${retainUntil}`];
  return `${memoryTable([memory])}\n${notes.filter(Boolean).join(', ')}.`;
}
