import { once } from 'node:events';
import type { Command } from 'commander';
import type { Serving } from '../serve.ts';
import { shutdownSignal } from '../shutdown.ts';

interface Flags {
  port?: string;
  host?: string;
  json?: boolean;
}

const SETTINGS = `
Settings, from the environment:
  MEMTRAIL_HOME          data and keys (default: ~/.memtrail)
  MEMTRAIL_CACHE         downloads, shared between homes (default: the system's cache folder)
  MEMTRAIL_OPERATOR_KEY  the key that creates tenants (default: made on first start)
  NEO4J_URI              a Neo4j with GDS to use, with NEO4J_USERNAME, NEO4J_PASSWORD and
                         NEO4J_DATABASE (default: Memtrail runs its own)`;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('start Memtrail, with a Neo4j of its own unless NEO4J_URI is set')
    .option('--port <number>', 'port to listen on, or 0 for any free one (default: MEMTRAIL_PORT, or 4780)')
    .option('--host <address>', 'address to listen on (default: MEMTRAIL_HOST, or 127.0.0.1)')
    .option('--json', 'when ready, print one line of JSON')
    .addHelpText('after', SETTINGS)
    .action(run);
}

async function run({ port, host, json }: Flags): Promise<void> {
  const { env } = process;
  const signal = shutdownSignal(env);
  const [{ serve }, { readSettings }] = await Promise.all([import('../serve.ts'), import('../settings.ts')]);
  const settings = readSettings({
    ...env,
    MEMTRAIL_PORT: port ?? env.MEMTRAIL_PORT,
    MEMTRAIL_HOST: host ?? env.MEMTRAIL_HOST,
  });
  const progress = (line: string): void => console.error(line);
  try {
    const serving = await serve(settings, { env, progress, signal });
    const { consoleLink } = await import('../console.ts');
    const { url, key } = serving.client;
    const link = consoleLink(url, serving.isNew || process.stdout.isTTY ? key : undefined);
    console.log(json ? asJson(serving) : asText(serving, link));
    if (!signal.aborted) await once(signal, 'abort');
    progress('Stopping');
    await serving.stop();
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  } finally {
    // A model's download that was cut short would keep the process alive.
    setTimeout(() => process.exit(), 200).unref();
  }
}

// The key is printed once, so that it is not repeated in a service's logs at each restart. A terminal is no log, so
// there the console's link always has it.
function asJson({ client, home, isNew }: Serving): string {
  return JSON.stringify({ url: client.url, tenant: client.tenant, key: isNew ? client.key : null, home: home.dir });
}

function asText({ client, home, isNew }: Serving, link: string): string {
  return `
Memtrail is ready.

  Console  ${link}
  URL      ${client.url}
  Key      ${isNew ? `${client.key}\n           kept ` : ''}in ${home.clientFile}

In another terminal, try:  npx memtrail demo`;
}
