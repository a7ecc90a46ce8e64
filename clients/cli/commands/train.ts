import { type Command, InvalidArgumentError } from 'commander';
import { TrainReconcilerDocument } from '../../generated/operations.ts';
import { count } from '../arguments.ts';
import { action } from '../frame.ts';
import { trainingReport } from '../training-report.ts';

function seed(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 0.');
  return Number(value);
}

export function define(command: Command): void {
  command
    .option('--seed <number>', 'the same seed gives the same weights', seed, 1)
    .option('--steps <count>', 'how long to train, up to 1000', count, 200)
    .option('--dry-run', 'train and compare, but store nothing', false);
  action<{ seed: number; steps: number; dryRun: boolean }>(command, async ({ options, client, json, note, print }) => {
    const { seed, steps, dryRun } = options;
    if (!json) note('Training on the server. With the default steps it takes about half a minute.');
    const { trainReconciler } = await client.request(TrainReconcilerDocument, { input: { seed, steps, dryRun } });
    print(trainReconciler, (weights) => {
      const ending = dryRun
        ? 'Nothing was stored.'
        : `The weights ${weights.hash.slice(0, 12)} are stored. They run while policy has reconciler.use: learned or shadow.`;
      return `${trainingReport(weights)}\n${ending}`;
    });
  });
}
