import type { Command } from 'commander';
import {
  CurrentReconcilerDocument,
  type CurrentReconcilerQuery,
  ReconcilerDifferencesDocument,
  type ReconcilerDifferencesQuery,
} from '../../generated/operations.ts';
import { action, anySpaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';
import { plural } from '../terminal.ts';
import { trainingReport } from '../training-report.ts';

const USES = {
  RULES: 'The rules reconcile.',
  LEARNED: 'The learned weights reconcile.',
  SHADOW: 'The rules reconcile, with the learned weights in shadow.',
} as const;

export function define(command: Command): void {
  const show = command.command('show', { isDefault: true }).description('show what reconciles, and how it was trained');
  action(show, async ({ client, print }) =>
    print((await client.request(CurrentReconcilerDocument)).reconciler, reconcilerText),
  );

  const differences = command
    .command('differences')
    .description('list where the weights chose otherwise than the rules')
    .addOption(anySpaceOption())
    .option('--earlier', 'those of earlier weights too')
    .addOption(limitOption())
    .addOption(allOption());
  action<{ space?: string; earlier?: boolean }>(differences, async (frame) => {
    const { client, options } = frame;
    const weights = options.earlier ? null : (await client.request(CurrentReconcilerDocument)).reconciler.weights?.hash;
    const variables = { space: options.space, weights };
    return listed(
      frame,
      client.paginate(ReconcilerDifferencesDocument, variables, (page) => page.reconcilerDifferences),
      differenceTable,
    );
  });
}

function reconcilerText({ use, inEffect, weights, agreed, differed }: CurrentReconcilerQuery['reconciler']): string {
  if (!weights) {
    const asked = use === inEffect ? 'There are' : `Policy asks for ${use.toLowerCase()}, but there are`;
    return `${USES[inEffect]} ${asked} no weights: \`memtrail train\` makes some.`;
  }
  return [
    USES[inEffect],
    `The weights ${weights.hash.slice(0, 12)} were trained on ${weights.trainedAt.slice(0, 10)}, from seed ${weights.seed}.`,
    `They differed from the rules in ${differed} of ${plural(agreed + differed, 'choice')}.`,
    '',
    trainingReport(weights),
  ].join('\n');
}

function differenceTable(differences: ReconcilerDifferencesQuery['reconcilerDifferences']['nodes']): string {
  const words = (memory: { id: string; text: string | null } | null): string =>
    memory?.text ?? `(${memory?.id ?? 'erased'})`;
  const rows = differences.map(({ position, use, rules, learned, overruled, memory, neighbours }) => [
    position,
    rules.toLowerCase(),
    learned.toLowerCase(),
    overruled ? `rules (${overruled.toLowerCase()})` : use === 'SHADOW' ? 'rules (shadow)' : 'learned',
    `${words(memory)}, against: ${neighbours.nodes.map(words).join('; ')}`,
  ]);
  return rows.length > 0 ? table(['event', 'rules', 'learned', 'followed', 'fact'], rows) : 'No differences.';
}
