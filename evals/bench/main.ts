/** `npm run bench`: speed and memory, as ratios within one run. */
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { readCorpus } from './corpus.ts';
import { benchRecall, type RecallOptions } from './recall.ts';
import { onStage } from './stage.ts';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const counts = (text: string): number[] => text.split(',').map(count);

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
    const corpus = await readCorpus(file && resolve(process.env.INIT_CWD ?? '.', file));
    await onStage((stage) => benchRecall(stage, corpus, options));
  });
await program.parseAsync();
