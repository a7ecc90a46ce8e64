import type { Command } from 'commander';
import { definedProgram } from '../baseline/names.ts';
import { linkTo, table } from './markdown.ts';

/** Every command's own help. */
export async function cliReference(): Promise<string[]> {
  const commands = commandsOf(await definedProgram());
  return [
    '# Commands',
    'What `memtrail COMMAND --help` prints. [The command line](../cli.md) covers keys, output and exit codes.',
    table(
      ['Command', 'What it does'],
      commands.map((command) => [linkTo(`memtrail ${command.name()}`, command.name()), command.description()]),
    ),
    ...commands.flatMap((command) => [`## memtrail ${command.name()}`, ...helpOf(command)]),
  ];
}

const commandsOf = (parent: Command): Command[] => parent.commands.filter((command) => command.name() !== 'help');

function helpOf(command: Command): string[] {
  let help = '';
  command.configureOutput({
    writeOut: (text) => void (help += text),
    getOutHelpWidth: () => 110,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return [`\`\`\`text\n${help.trimEnd()}\n\`\`\``, ...commandsOf(command).flatMap(helpOf)];
}
