import type { Command } from 'commander';
import {
  CurrentPolicyDocument,
  PolicyHistoryDocument,
  type PolicyPreset,
  PresetYamlDocument,
  SetPolicyDocument,
  SimulatePolicyDocument,
  type SimulatePolicyQuery,
  type Action,
} from '../../generated/operations.ts';
import { choices, oneOf, textFile } from '../arguments.ts';
import { OUTCOMES } from '../decisions.ts';
import { action, anySpaceOption } from '../frame.ts';
import { limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';
import { plural } from '../terminal.ts';

const PRESETS: PolicyPreset[] = ['DEFAULT', 'PERSONAL', 'STRICT'];

/** What prints a policy file prints it as it is in a pipe too, so that it can be saved. */
function printsYaml(command: Command): Command {
  return command.hook(
    'preAction',
    () => void (command.opts().json === undefined && command.setOptionValue('json', false)),
  );
}

export function define(command: Command): void {
  action(
    printsYaml(command.command('show', { isDefault: true }).description('print the policy in force')),
    async ({ client, print }) =>
      print((await client.request(CurrentPolicyDocument)).policy, ({ yaml }) => yaml.trimEnd()),
  );

  const preset = command
    .command('preset')
    .description('print a preset, with every setting explained')
    .argument('<name>', choices(PRESETS), oneOf(PRESETS));
  action(printsYaml(preset), async ({ client, print }) => {
    const { policyPreset: yaml } = await client.request(PresetYamlDocument, {
      name: preset.processedArgs[0] as PolicyPreset,
    });
    print({ yaml }, () => yaml.trimEnd());
  });

  const withFile = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .argument('[file]', 'a policy file, or - for standard input (default: memory.policy.yaml)');

  const simulate = withFile('simulate', 'show what a policy file would treat differently')
    .addOption(anySpaceOption())
    .addOption(limitOption());
  action<{ space?: string; limit: number }>(
    simulate,
    async ({ args: [file = 'memory.policy.yaml'], options, client, print }) => {
      const variables = { yaml: await textFile(file), space: options.space, first: options.limit };
      print((await client.request(SimulatePolicyDocument, variables)).simulatePolicy, simulationText);
    },
  );

  action(
    withFile('set', 'put a policy file in force'),
    async ({ args: [file = 'memory.policy.yaml'], client, print }) => {
      const { setPolicy } = await client.request(SetPolicyDocument, { input: { yaml: await textFile(file) } });
      print(setPolicy, ({ hash }) => `The policy ${hash.slice(0, 12)} is in force.`);
    },
  );

  action(command.command('history').description('list every version'), (frame) =>
    listed(
      frame,
      frame.client.paginate(PolicyHistoryDocument, {}, (page) => page.policies),
      (versions) =>
        table(
          ['set', 'hash'],
          versions.map(({ setAt, hash }) => [setAt, hash]),
        ),
    ),
  );
}

function simulationText({ examined, differences, unblocked }: SimulatePolicyQuery['simulatePolicy']): string {
  const treatment = ({ action, expiresAt }: { action: Action; expiresAt: string | null }): string =>
    OUTCOMES[action] + (expiresAt ? `, erased ${expiresAt.slice(0, 10)}` : '');
  const rows = differences.nodes.map(({ memory, current, proposed }) => [
    memory.id,
    treatment(current),
    treatment(proposed),
    memory.text,
  ]);
  return [
    `Of ${plural(examined, 'memory', 'memories')}, it would treat ${differences.totalCount} differently.`,
    ...(rows.length > 0 ? [table(['id', 'now', 'proposed', 'text'], rows)] : []),
    ...unblocked.map(({ rule, count }) => `It would not have blocked what ${rule} did, ${plural(count, 'time')}.`),
  ].join('\n');
}
