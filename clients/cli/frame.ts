import { createInterface } from 'node:readline/promises';
import { Option, type Command } from 'commander';
import { createClient, MemtrailError, type Client } from '../sdk/index.ts';
import { jsonObject } from './arguments.ts';
import { environment, readHome, readHomeFile, endpointOf } from '../sdk/settings.ts';
import { printable } from './terminal.ts';

/** What every command works with. All output goes through it, and so none can send an escape code. */
export interface Frame<Options> {
  args: string[];
  options: Options;
  client: Client;
  /** True under `--json` or in a pipe, unless `--no-json` is given. */
  json: boolean;
  /** `--space`, or else the key's own space, or else `default`. */
  space(): Promise<string>;
  /** Writes the result to stdout: as JSON, or as `render` words it for a person. */
  print<Data>(data: Data, render: (data: Data) => string): void;
  /** Like `print` for one of many results, each on a line: JSON Lines for a program. */
  printLine<Data>(data: Data, render: (data: Data) => string): void;
  /** Writes to stderr what is no part of the result. */
  note(text: string): void;
  /** Resolves once the person agrees. `--yes` agrees for them; with no terminal to ask on, it is required. */
  confirm(question: string): Promise<void>;
}

export const spaceOption = (): Option =>
  new Option('-s, --space <name>', 'whose memory (default: the key\'s own, or "default")');

export const anySpaceOption = (): Option =>
  new Option('-s, --space <name>', 'only this space (default: all that the key may see)');

export const externalIdOption = (about = 'your id for it, which makes running this again safe'): Option =>
  new Option('--external-id <id>', about);

export const metadataOption = (): Option =>
  new Option('--metadata <json>', 'an object of your own, to filter by').argParser(jsonObject);

export const yesOption = (): Option => new Option('-y, --yes', 'do not ask first');

/** Makes `run` the command's action, and gives the command `--json`. */
export function action<Options = object>(command: Command, run: (frame: Frame<Options>) => Promise<void>): void {
  command
    .option('--json', 'print JSON (the default in a pipe)')
    .option('--no-json', 'print for a person, even in a pipe');
  command.action(async () => {
    const shared = command.opts<{ json?: boolean; space?: string; yes?: boolean }>();
    const json = shared.json ?? !process.stdout.isTTY;
    const client = createClient({ retries: 2 });
    await run({
      args: command.args,
      options: command.opts() as Options,
      client,
      json,
      space: async () => shared.space ?? client.defaultSpace(),
      print: (data, render) =>
        void process.stdout.write(`${printable(json ? JSON.stringify(data, null, 2) : render(data))}\n`),
      printLine: (data, render) =>
        void process.stdout.write(`${printable(json ? JSON.stringify(data) : render(data))}\n`),
      note: (text) => void process.stderr.write(`${printable(text)}\n`),
      confirm: async (question) => (shared.yes ? undefined : ask(question)),
    });
  });
}

async function ask(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw new MemtrailError('BAD_USER_INPUT', `${question} Pass --yes to go ahead.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${printable(question)} [y/N] `).finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Nothing was changed.');
}

/** A client with the operator's key. The home's copy of that key goes only to the home's own server. */
export function operatorClient(): Client {
  const address = environment('MEMTRAIL_URL');
  const atHome = address === undefined || endpointOf(address) === readHome()?.url;
  const key = environment('MEMTRAIL_OPERATOR_KEY') ?? (atHome ? readHomeFile('operator.key') : undefined);
  if (key === undefined)
    throw new MemtrailError('UNAUTHENTICATED', "This needs the operator's key. Set MEMTRAIL_OPERATOR_KEY.");
  return createClient({ key, retries: 2 });
}
