import type { Command } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

/** The operator's commands on where tenants live. */
export function addPlacementCommands(program: Command): void {
  const servers = program.command('servers').description('list the Neo4j servers, and the tenants on each');
  operatorAction(servers, () => import('./actions/servers.ts'));

  const move = program
    .command('move')
    .description('move a tenant to another Neo4j server, while it is being served')
    .requiredOption('--to <server>', 'a name that `memtrail servers` lists')
    .addOption(tenantOption())
    .addHelpText('after', '\nIf it is interrupted, run it again. Every process must already know both servers.');
  operatorAction(move, () => import('./actions/move.ts'));
}
