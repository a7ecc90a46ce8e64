/** The commands that talk to a server, and the running of the `memtrail` program. */
import { CommanderError, type Command } from 'commander';
import { EXIT, exitCodeOf } from './exit.ts';
import { printable } from './terminal.ts';

type Load = () => Promise<{ define(command: Command): void }>;

/** To add a command, give it a line here and a file in `commands/`. Its file is loaded only when it is named. */
const COMMANDS: [name: string, summary: string, load: Load][] = [
  ['remember', 'store one statement as a fact', () => import('./commands/remember.ts')],
  ['observe', 'store messages of a conversation', () => import('./commands/observe.ts')],
  ['ingest', 'store text files as documents', () => import('./commands/ingest.ts')],
  ['recall', 'find what bears on a question', () => import('./commands/recall.ts')],
  ['profile', 'show the current facts of a space, or of one person or thing', () => import('./commands/profile.ts')],
  ['conversations', 'list conversations, or read one', () => import('./commands/conversations.ts')],
  ['memories', 'list what is stored', () => import('./commands/memories.ts')],
  ['why', 'show where a memory came from', () => import('./commands/why.ts')],
  ['forget', 'erase memories, with all that grew from them', () => import('./commands/forget.ts')],
  ['undo', 'take back what should not have been learned', () => import('./commands/undo.ts')],
  ['changes', 'show what was learned, changed and dropped, and why', () => import('./commands/changes.ts')],
  ['import', 'bring in an export of ChatGPT, Claude or mem0, a table or notes', () => import('./commands/import.ts')],
  ['export', 'write a space out as a passport, in JSON-LD or Markdown', () => import('./commands/export.ts')],
  ['demo', 'see what Memtrail does, in a scratch space', () => import('./commands/demo.ts')],
  ['mcp', 'serve memory to an MCP client', () => import('./commands/mcp.ts')],
  ['hooks', 'give Claude Code a memory of this project', () => import('./commands/hooks.ts')],
  ['chat', 'talk to the language model, with memory', () => import('./commands/chat.ts')],
  ['memory', 'edit, archive, restore, pin or promote one memory', () => import('./commands/memory.ts')],
  ['entities', 'list, merge and split the things that memories name', () => import('./commands/entities.ts')],
  ['review', 'decide what policy held', () => import('./commands/review.ts')],
  ['policy', 'show, simulate and set the policy', () => import('./commands/policy.ts')],
  ['train', 'train the learned reconciler, and compare it with the rules', () => import('./commands/train.ts')],
  ['reconciler', 'show the learned reconciler, and where it differs', () => import('./commands/reconciler.ts')],
  ['audit', 'list, follow or export the ledger', () => import('./commands/audit.ts')],
  ['person', 'find, export and erase all that is held about one person', () => import('./commands/person.ts')],
  ['erasures', 'list erasures, and show their receipts', () => import('./commands/erasures.ts')],
  ['undos', 'list undos, and print their reports', () => import('./commands/undos.ts')],
  ['holds', 'list, place and lift legal holds', () => import('./commands/holds.ts')],
  ['consent', 'list, grant and withdraw consent', () => import('./commands/consent.ts')],
  ['stats', 'count memories, reviews and usage', () => import('./commands/stats.ts')],
  ['keys', 'list, create and revoke API keys', () => import('./commands/keys.ts')],
  ['tenants', "create tenants and set their plans, with the operator's key", () => import('./commands/tenants.ts')],
  ['smoke', 'check a server after a deploy', () => import('./commands/smoke.ts')],
  ['spaces', 'list the spaces that the key may see', () => import('./commands/spaces.ts')],
  ['whoami', 'show the server, tenant and permissions in use', () => import('./commands/whoami.ts')],
];

export function addClientCommands(program: Command): void {
  const loaders = new Map(COMMANDS.map(([name, summary, load]) => [program.command(name).description(summary), load]));
  const define = async (command: Command): Promise<void> => (await loaders.get(command)?.())?.define(command);
  program.hook('preSubcommand', (_, command) => define(command));

  // Commander's own `help` would describe a command before it is loaded.
  program.helpCommand(false);
  program.command('help [command]', { hidden: true }).action(async (name: string | undefined) => {
    const command = name === undefined ? program : program.commands.find((each) => each.name() === name);
    if (!command) return program.error(`error: unknown command '${printable(name ?? '')}'`);
    await define(command);
    command.help();
  });
}

/** Runs the command line. A failure becomes one message on stderr, and an exit code from `EXIT`. */
export async function runProgram(program: Command, argv: string[] = process.argv): Promise<void> {
  throwInsteadOfExiting(program);
  if (!process.stdout.listeners('error').includes(endOnClosedPipe)) process.stdout.on('error', endOnClosedPipe);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
      return;
    }
    process.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`);
    process.exitCode = exitCodeOf(error);
  }
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwInsteadOfExiting);
}

/** `memtrail memories | head` closes the pipe early, which is no fault. */
function endOnClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
}
