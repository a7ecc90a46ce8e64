import { createInterface } from 'node:readline/promises';
import { type Command, Option } from 'commander';
import { printable } from '../../clients/cli/terminal.ts';
import { Refusal } from '../../core/base/errors.ts';

/** What an operator's command works with. It is also what `withCore` takes. */
export interface Frame<Flags> {
  args: string[];
  flags: Flags;
  env: NodeJS.ProcessEnv;
  /** Writes to stderr what is no part of the result. */
  progress(line: string): void;
  /** Writes the result to stdout: as JSON under `--json` or in a pipe, or else as `render` words it. */
  print<Data>(data: Data, render: (data: Data) => string): void;
  /** Resolves once the person agrees. `--yes` agrees for them; with no terminal to ask on, it is required. */
  confirm(question: string): Promise<void>;
}

export const tenantOption = (byDefault = "the home's own"): Option =>
  new Option('-t, --tenant <name|id>', `which tenant (default: ${byDefault})`);

/** Makes `run`, from the module that `load` imports, the command's action, and gives the command `--json`. */
export function operatorAction<Flags>(
  command: Command,
  load: () => Promise<{ run(frame: Frame<Flags>): Promise<void> }>,
): void {
  command
    .option('--json', 'print JSON (the default in a pipe)')
    .option('--no-json', 'print for a person, even in a pipe');
  command.action(async () => {
    const { json = !process.stdout.isTTY, yes } = command.opts<{ json?: boolean; yes?: boolean }>();
    const { run } = await load();
    await run({
      args: command.args,
      flags: command.opts() as Flags,
      env: process.env,
      progress: (line) => void process.stderr.write(`${printable(line)}\n`),
      print: (data, render) =>
        void process.stdout.write(`${printable(json ? JSON.stringify(data, null, 2) : render(data))}\n`),
      confirm: async (question) => (yes ? undefined : ask(question)),
    });
  });
}

async function ask(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Refusal('BAD_USER_INPUT', `${question} Pass --yes to go ahead.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${printable(question)} [y/N] `).finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Nothing was changed.');
}
