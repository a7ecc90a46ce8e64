import type { Command } from 'commander';
import { MemtrailError } from '../../sdk/index.ts';
import { action } from '../frame.ts';

export function define(command: Command): void {
  command.argument('<id>', "the memory's id, as `recall` and `memories` show it");

  action(command, async ({ args: [id = ''], client, print }) => {
    const memory = await client.memory(id);
    if (!memory) throw new MemtrailError('NOT_FOUND', `There is no memory ${id}.`);
    print(memory, ({ why }) => why);
  });
}
