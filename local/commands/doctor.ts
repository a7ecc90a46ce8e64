import type { Command } from 'commander';
import { operatorAction } from './frame.ts';

export function addDoctorCommand(program: Command): void {
  const doctor = program
    .command('doctor')
    .description('check Java, Neo4j, GDS, the indexes, the models and the provider, and say how to mend each')
    .addHelpText(
      'after',
      '\nIt downloads local models that are missing, and makes one short call to a configured provider.\nExits with 1 if a check fails.',
    );
  operatorAction(doctor, () => import('./doctor-run.ts'));
}
