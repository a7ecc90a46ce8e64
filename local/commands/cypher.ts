import type { Command } from 'commander';
import { count, jsonObject } from '../../clients/cli/arguments.ts';
import { operatorAction } from './frame.ts';

export function addCypherCommand(program: Command): void {
  const cypher = program
    .command('cypher')
    .description('run a read-only Cypher query on the whole database')
    .argument('[query...]', 'one statement; read from stdin if left out')
    .option('-e, --example <name>', 'run a query of the cookbook')
    .option('--examples', 'list the cookbook')
    .option('-t, --tenant <name|id>', "whose id the query gets as $tenant (default: the home's own)")
    .option('-p, --parameters <json>', 'values for its other $parameters', jsonObject)
    .option('--max-rows <count>', 'at most 10,000', count, 1_000)
    .option('--timeout <seconds>', 'at most 300', count, 30)
    .addHelpText(
      'after',
      "\nA query sees every tenant, and what is held too. It is recorded in every tenant's ledger." +
        '\nPut it in single quotes, so that the shell leaves its $parameters alone.',
    );
  operatorAction(cypher, () => import('./actions/cypher.ts'));
}
