import { InvalidArgumentError, type Command } from 'commander';
import { HOSTS, setUp, setUpText, type Host } from '../../mcp/config.ts';
import { choices, oneOf } from '../arguments.ts';
import { printable } from '../terminal.ts';

interface Options {
  http?: boolean;
  port: number;
  space?: string;
  start: boolean;
}

export function define(command: Command): void {
  command
    .option('-s, --space <name>', 'keep the agent to this one space')
    .option('--http', 'serve Streamable HTTP on loopback, instead of stdio')
    .option('--port <port>', 'the port for --http; 0 takes a free one', port, 4781)
    .option('--no-start', 'do not start the local server where none runs')
    .action(async (options: Options) => {
      const { serveOverHttp, serveOverStdio } = await import('../../mcp/index.ts');
      if (!options.http) return serveOverStdio(options);
      process.stderr.write(`MCP is at ${await serveOverHttp(options)}. Send a Memtrail key as the bearer token.\n`);
    });

  command
    .command('config')
    .description('print the set-up for an MCP client')
    .argument('[client]', `${choices(HOSTS)} (default: all)`, oneOf(HOSTS))
    .option('--json', 'print the server entry alone, as JSON')
    .action((host: Host | undefined, { json }: { json?: boolean }) => {
      const entry = setUp(command.opts<Options>().space);
      process.stdout.write(`${printable(json ? JSON.stringify(entry, null, 2) : setUpText(entry, host))}\n`);
    });
}

function port(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(value);
}
