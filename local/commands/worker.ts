import type { Command } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

export function addWorkerCommands(program: Command): void {
  const worker = program
    .command('worker')
    .description('run the background jobs of every tenant, without the API')
    .addHelpText('after', '\nIt uses the Neo4j of NEO4J_URI, or that of a `memtrail serve` on the same home.')
    .action(async () => (await import('./worker-alone.ts')).run());

  const run = worker
    .command('run')
    .description('run a job once, now, and report what it did')
    .argument('<job>', 'a job, such as decay, retention or verification, or "all"')
    .addOption(tenantOption())
    .option('-s, --space <name>', 'only this space (default: all)')
    .option('--dry-run', 'report what it would do, and change nothing')
    .addHelpText('after', '\nExits with 1 if a job fails or has a finding.');
  operatorAction(run, () => import('./worker-run.ts'));
}
