import type { Command } from 'commander';
import { operatorAction, tenantOption } from './frame.ts';

export function addSnapshotCommand(program: Command): void {
  const snapshot = program
    .command('snapshot')
    .description("copy what a tenant's analysts may see into a separate Neo4j")
    .argument('<folder|uri>', 'a folder to start a Neo4j in, or the address of an empty one, such as bolt://host:7687')
    .addOption(tenantOption())
    .option('--no-serve', "stop the folder's Neo4j once the copy is made")
    .option('--no-copy', "serve the folder's snapshot as it is")
    .option('--username <name>', 'with an address; the password is read from MEMTRAIL_SNAPSHOT_PASSWORD', 'neo4j')
    .option('--database <name>', 'with an address', 'neo4j')
    .addHelpText('after', '\nLater erasures do not reach a snapshot. Taking it again replaces it.');
  operatorAction(snapshot, () => import('./actions/snapshot.ts'));
}
