import { type Command, Option } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

export function addRegenerateCommand(program: Command): void {
  const command = program
    .command('regenerate')
    .description('draw facts again from the kept messages and documents, with another model')
    .option('-m, --model <model>', 'openai:NAME, anthropic:NAME, google:NAME, or rules')
    .option('-s, --space <name>', 'only this space (default: all)')
    .addOption(tenantOption())
    .option('--dry-run', 'show what would change, and change nothing')
    .option('-y, --yes', 'apply each batch as it is read, without asking')
    .addOption(new Option('--undo <run>', 'take a run back').conflicts(['model', 'space', 'dryRun']))
    .addHelpText('after', '\nIf it is stopped, the same command goes on from where it was.');
  operatorAction(command, () => import('./actions/regenerate.ts'));
}
