import type { Command } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

/** The operator's commands on one tenant's ledger. */
export function addLedgerCommands(program: Command): void {
  const verify = program
    .command('verify')
    .description('check the ledger and the graph, or a receipt, export or backup')
    .argument('[file]', 'a receipt, checkpoint, exported ledger or backup, to check with no database')
    .addOption(tenantOption())
    .option('--checkpoint <file>', 'also check that the ledger extends this checkpoint')
    .option('--public-key <file>', "the key to check a file with (default: the home's keys/public.pem)")
    .option('--accept-rewind', 'accept a sound ledger that lacks events of the last checkpoint, and record that')
    .addHelpText('after', '\nExits with 1 if it finds a problem.');
  operatorAction(verify, () => import('./actions/verify.ts'));

  const exportLedger = program
    .command('ledger')
    .description('export the ledger for an auditor')
    .command('export')
    .description('write the ledger as a signed file that verifies with the public key alone')
    .argument('[file]', 'where to write it, gzipped if the name ends in .gz (default: standard output)')
    .addOption(tenantOption())
    .option('--payloads', 'include the content, unencrypted, where no later erasure can reach it');
  operatorAction(exportLedger, () => import('./actions/export.ts'));

  const replay = program
    .command('replay')
    .description('show memory as it stood, or what changed between two points')
    .requiredOption('--at <time|position>', 'a position in the ledger, or a time such as 2026-03-01T09:30:00Z')
    .option('--to <time|position>', 'show the difference from --at to here; "now" is the end of the ledger')
    .option('-s, --space <name>', 'only this space (default: all)')
    .addOption(tenantOption());
  operatorAction(replay, () => import('./actions/replay.ts'));

  const rebuild = program
    .command('rebuild')
    .description('draw the graph again from the ledger')
    .addOption(tenantOption());
  operatorAction(rebuild, () => import('./actions/rebuild.ts'));
}
