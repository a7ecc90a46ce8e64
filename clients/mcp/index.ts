/** Memory as MCP tools, over stdio and Streamable HTTP. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createClient } from '../sdk/index.ts';
import { localServer } from './local-server.ts';
import { createMcpRequestHandler } from './http.ts';
import { createMcpServer } from './server.ts';

export { createMcpRequestHandler, type McpRequestHandlerOptions } from './http.ts';

interface ServeOptions {
  space?: string;
  /** Whether to start the local home's server where none runs. */
  start: boolean;
}

/** Answers at once. The local server starts meanwhile, and only tool calls wait for it. */
export function serveOverStdio({ space, start }: ServeOptions): void {
  const client = createClient({ retries: 1 });
  const ready = start ? startLocalServer() : undefined;
  serveStdio(() => createMcpServer({ client, space, ready }));
}

/** Resolves with the endpoint's URL once it listens. */
export async function serveOverHttp({ space, start, port }: ServeOptions & { port: number }): Promise<string> {
  const handle = createMcpRequestHandler({ space, ready: start ? startLocalServer() : undefined });
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] === '/mcp') void handle(request, response);
    else response.writeHead(404).end('MCP is at /mcp.\n');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
}

function startLocalServer(): () => Promise<void> {
  const ready = localServer();
  // A failure is met again by the first tool call, which can tell the agent of it.
  ready().catch(() => {});
  return ready;
}
