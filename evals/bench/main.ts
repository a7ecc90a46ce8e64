/** `npm run bench`: speed and memory, as ratios within one run. */
import { resolve } from 'node:path';
import { Command } from 'commander';
import { limitHeapGrowth } from '../../local/heap.ts';
import { count, positive } from '../arguments.ts';
import { type Corpus, readCorpus } from './corpus.ts';
import { benchDisk } from './disk.ts';
import { benchEvents } from './events.ts';
import { benchHeavy, type HeavyOptions } from './heavy.ts';
import { benchHooks } from './hooks.ts';
import { benchLedger } from './ledger.ts';
import { benchRecall, type RecallOptions } from './recall.ts';
import { onStage } from './stage.ts';
import { benchStress, type StressOptions } from './stress.ts';
import { benchUndo, type UndoOptions } from './undo.ts';

const counts = (text: string): number[] => text.split(',').map(count);
const corpusIn = (file: string | undefined): Promise<Corpus> =>
  readCorpus(file && resolve(process.env.INIT_CWD ?? '.', file));

const program = new Command('npm run bench --').description(
  'Measures speed and memory, on a Neo4j of its own unless NEO4J_URI is set.',
);
program
  .command('recall', { isDefault: true })
  .description('recall and capture over HTTP, beside a baseline and mem0')
  .argument('[file]', "conversations in LoCoMo's format (default: invented ones)")
  .option('--sizes <counts>', 'memories in each space', counts, [1_000, 10_000, 100_000])
  .option('--rounds <count>', 'requests for each figure', count, 150)
  .option('--no-mem0', 'leave out mem0, which is installed on demand')
  .action(async (file: string | undefined, options: RecallOptions) => {
    const corpus = await corpusIn(file);
    await onStage((stage) => benchRecall(stage, corpus, options));
  });
program
  .command('ledger')
  .description('verify and rebuild, as a ledger grows')
  .option('--sizes <counts>', 'events in the ledger, smallest first', counts, [10_000, 100_000])
  .action(({ sizes }: { sizes: number[] }) => onStage(async ({ serve }) => benchLedger((await serve()).core, sizes)));
program
  .command('undo')
  .description('undoing beside writing, and a preview beside ten recalls')
  .argument('[file]', "conversations in LoCoMo's format (default: invented ones)")
  .option('--writes <count>', 'messages to write and undo', count, 10_000)
  .option('--size <count>', 'memories in the space of the preview', count, 100_000)
  .option('--previewed <count>', 'writes in the preview', count, 100)
  .option('--rounds <count>', 'previews to time', count, 15)
  .action(async (file: string | undefined, options: UndoOptions) => {
    const corpus = await corpusIn(file);
    await onStage((stage) => benchUndo(stage, corpus, options));
  });
program
  .command('heavy')
  .description('the heaviest requests: how their time grows, and how long they hold the event loop')
  .argument('[file]', "conversations in LoCoMo's format (default: invented ones)")
  .option('--scales <counts>', 'multiples of the usual size, up to 10', counts, [1, 10])
  .option('--rounds <count>', 'updates to time', count, 60)
  .action(async (file: string | undefined, options: HeavyOptions) => {
    const corpus = await corpusIn(file);
    await onStage((stage) => benchHeavy(stage, corpus, options));
  });
program
  .command('events')
  .description('how soon subscribers have an event')
  .option('--subscribers <count>', 'sockets, each with a key of its own', count, 200)
  .option('--events <count>', 'events for each figure', count, 100)
  .action((options: Parameters<typeof benchEvents>[1]) => onStage((stage) => benchEvents(stage, options)));
program
  .command('hooks')
  .description("Claude Code's hooks, beside a bare start of Node")
  .option('--turns <count>', "turns in the project's space", count, 1_000)
  .option('--rounds <count>', 'runs for each figure', count, 30)
  .action((options: Parameters<typeof benchHooks>[2]) =>
    onStage(async (stage) => benchHooks(stage, await corpusIn(undefined), options)),
  );
program
  .command('disk')
  .description('bytes on disk for a memory, a space and a recall')
  .argument('[file]', "conversations in LoCoMo's format (default: invented ones)")
  .option('--turns <count>', 'turns to store; a quarter as many spaces and recalls', count, 1_000)
  .action(async (file: string | undefined, { turns }: { turns: number }) => benchDisk(await corpusIn(file), turns));
program
  .command('stress')
  .description('real processes under mixed load, through a crash of Neo4j, and with many tenants')
  .argument('[parts...]', 'load, restart or tenants (default: all)')
  .option('--minutes <number>', 'how long the load lasts', positive, 10)
  .option('--clients <count>', 'each with one request in flight', count, 32)
  .option('--tenants <count>', 'how many tenants', count, 1_000)
  .action((parts: string[], options: StressOptions) => benchStress(parts, options));
// Most benchmarks run the service in this process.
limitHeapGrowth();
await program.parseAsync();
