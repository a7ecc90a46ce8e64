/** The product's public names, a line for each, so that a later release may only add lines. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type Command, CommanderError } from 'commander';
import { createProgram } from '../local/program.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const sorted = (lines: Iterable<string>): string[] => [...new Set(lines)].sort();

/** The `memtrail` program, with every command loaded. */
export async function definedProgram(): Promise<Command> {
  const program = createProgram();
  const quiet = { writeOut: () => undefined, writeErr: () => undefined };
  for (const command of program.commands.filter((each) => each.name() !== 'help')) {
    // A command is defined only once it is named.
    command.exitOverride().configureOutput(quiet);
    await program.parseAsync([command.name(), '--help'], { from: 'user' }).catch((error: unknown) => {
      if (!(error instanceof CommanderError)) throw error;
    });
  }
  return program;
}

/** Every command with its arguments, flags and their choices. */
export async function listCommands(): Promise<string[]> {
  const program = await definedProgram();
  return sorted(linesOf(program, program.name()));
}

function linesOf(command: Command, path: string): string[] {
  const withChoices = (line: string, choices: string[] = []): string[] => [
    line,
    ...choices.map((one) => `${line}=${one}`),
  ];
  return [
    path,
    ...command.aliases().map((alias) => `${path} (also ${alias})`),
    ...command.registeredArguments.flatMap(({ required, variadic, argChoices }, index) => [
      ...withChoices(`${path} $${index + 1}`, argChoices),
      ...(required ? [] : [`${path} $${index + 1} (optional)`]),
      ...(variadic ? [`${path} $${index + 1} (many)`] : []),
    ]),
    ...command.options.flatMap(({ long, short, required, argChoices }) =>
      [long, short].flatMap((flag) =>
        flag ? withChoices(`${path} ${flag}${required ? ' VALUE' : ''}`, argChoices) : [],
      ),
    ),
    ...command.commands.flatMap((child) => linesOf(child, `${path} ${child.name()}`)),
  ];
}

function textsIn(folder: string, wanted: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => wanted.test(path) && !path.endsWith('.test.ts'))
    .map((path) => readFileSync(join(ROOT, folder, path), 'utf8'));
}

const matchesIn = (texts: string[], pattern: RegExp): string[] => texts.flatMap((text) => text.match(pattern) ?? []);

const SETTING = /\b(?:MEMTRAIL|NEO4J|OTEL|STRIPE)(?:_[A-Z0-9]+)+\b/g;

/** Whatever looks like an environment variable in the product's code. */
export function settingsInCode(): string[] {
  const code = ['api', 'clients', 'core', 'local', 'workers'].flatMap((folder) => textsIn(folder, /\.ts$/));
  return sorted(matchesIn(code, SETTING));
}

/** The environment variables that both the code and the manual name. */
export function listSettings(): string[] {
  const documented = new Set(matchesIn(textsIn('docs', /\.md$/), SETTING));
  return settingsInCode().filter((name) => documented.has(name));
}

/** The paths that the API and the composition root mount. */
export function listRoutes(): string[] {
  const code = [...textsIn('api', /^[\w-]+\.ts$/), ...textsIn('local', /^compose\.ts$/)];
  return sorted(matchesIn(code, /(?<=')\/[a-z][\w/-]*(?=')/g));
}

/** The MCP tools that a running server offers, with their parameters. */
export async function listTools(url: string, key: string): Promise<string[]> {
  const client = new Client({ name: 'baseline', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));
  const { tools } = await client.listTools().finally(() => client.close());
  return sorted(
    tools.flatMap(({ name, inputSchema: { properties = {}, required = [] } }) => [
      name,
      ...Object.keys(properties).flatMap((field) => [
        `${name} ${field}`,
        ...(required.includes(field) ? [] : [`${name} ${field} (optional)`]),
      ]),
    ]),
  );
}

/** Words to try search terms on: the manual's, and those that the rules for terms name. */
export function listWords(): string[] {
  const texts = [...textsIn('docs', /\.md$/), ...textsIn('core/base', /^terms\.ts$/)];
  return sorted(matchesIn(texts, /\p{L}+(?:['’]\p{L}+)?/gu).map((word) => word.toLowerCase()));
}
