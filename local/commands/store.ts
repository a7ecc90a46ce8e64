import type { Command } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

/** The operator's commands on the database as a whole. */
export function addStoreCommands(program: Command): void {
  const backup = program
    .command('backup')
    .description('write the ledgers to a file, encrypted with keys that stay in the home')
    .argument('<file>', 'where to write it')
    .addOption(tenantOption('all'))
    .addHelpText(
      'after',
      "\nA restore needs the home's keys folder too. Keep a current copy of it, apart from the backups.",
    );
  operatorAction(backup, () => import('./actions/backup.ts'));

  const restore = program
    .command('restore')
    .description('bring back a backup, less all that has been erased since')
    .argument('<file>', 'a file made by `memtrail backup`')
    .addOption(tenantOption('all in the backup'))
    .option('-y, --yes', 'replace tenants that the database has, without asking');
  operatorAction(restore, () => import('./actions/restore.ts'));

  const purge = program
    .command('purge')
    .description('write the database anew, so that none of its files holds what was erased')
    .addHelpText('after', '\nFor the home’s own Neo4j, with `serve` stopped: a running server purges by itself.');
  operatorAction(purge, () => import('./actions/purge.ts'));

  const reindex = program
    .command('reindex')
    .description('make every vector and search term again, as after a change of embedder')
    .option('-y, --yes', 'with NEO4J_URI, say that no server is running')
    .addHelpText('after', '\nIt uses MEMTRAIL_EMBEDDER. If it is interrupted, run it again and it goes on.');
  operatorAction(reindex, () => import('./actions/reindex.ts'));
}
