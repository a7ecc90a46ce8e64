import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addClientCommands } from '../clients/cli/index.ts';
import { addCypherCommand } from './commands/cypher.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addLedgerCommands } from './commands/ledger.ts';
import { addPlacementCommands } from './commands/placement.ts';
import { addRegenerateCommand } from './commands/regenerate.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSnapshotCommand } from './commands/snapshot.ts';
import { addStoreCommands } from './commands/store.ts';
import { addWorkerCommands } from './commands/worker.ts';

/** Every command pays for what is imported here, so each loads its heavy modules inside its action. */
export function createProgram(): Command {
  const manifest = createRequire(import.meta.url)('memtrail/package.json') as { description: string; version: string };
  const program = new Command('memtrail').description(manifest.description).version(manifest.version);
  addServeCommand(program);
  addClientCommands(program);
  addLedgerCommands(program);
  addStoreCommands(program);
  addPlacementCommands(program);
  addRegenerateCommand(program);
  addCypherCommand(program);
  addSnapshotCommand(program);
  addWorkerCommands(program);
  addDoctorCommand(program);
  return program;
}
