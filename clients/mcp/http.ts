import type { IncomingMessage, ServerResponse } from 'node:http';
import { hostHeaderValidation, originValidation, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, localhostAllowedHostnames } from '@modelcontextprotocol/server';
import { createClient, MemtrailError, type Client } from '../sdk/index.ts';
import { challenge, type SignIn } from './oauth.ts';
import { createMcpServer } from './server.ts';

export interface McpRequestHandlerOptions {
  /** The Memtrail server, or how to learn it once it listens. Defaults to MEMTRAIL_URL, then to the local home's. */
  url?: string | (() => string);
  /** The names, without ports, that a request's Host and Origin may have. Defaults to loopback's. */
  allowedHosts?: string[];
  /** Keeps every agent to this one space. */
  space?: string;
  /** The OIDC provider whose tokens the server takes, which a 401 then points to. */
  signIn?: SignIn | null;
  /** Awaited before a tool call reaches the server. */
  ready?: () => Promise<void>;
}

/**
 * A Node or Express handler for Streamable HTTP. It keeps no sessions and has no key of its own: each request acts
 * with the Memtrail key that is its bearer token. If the body is already parsed, it is read from `request.body`.
 */
export function createMcpRequestHandler(
  options: McpRequestHandlerOptions = {},
): (request: IncomingMessage & { body?: unknown }, response: ServerResponse) => Promise<void> {
  const { url, allowedHosts = localhostAllowedHostnames(), space, ready, signIn } = options;
  const [checkHost, checkOrigin] = [hostHeaderValidation(allowedHosts), originValidation(allowedHosts)];
  const clientFor = (key: string): Client =>
    createClient({ url: typeof url === 'function' ? url() : url, key, retries: 1 });
  const serve = toNodeHandler(
    createMcpHandler(({ authInfo }) => createMcpServer({ client: clientFor(authInfo?.token ?? ''), space, ready })),
  );

  return async (request, response) => {
    if (!checkHost(request, response) || !checkOrigin(request, response)) return;
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token === undefined || (await isRefused(clientFor(token)))) {
      const error = { code: -32001, message: 'Send a Memtrail key as `Authorization: Bearer …`.' };
      response.writeHead(401, { 'content-type': 'application/json', 'www-authenticate': challenge(request, signIn) });
      response.end(JSON.stringify({ jsonrpc: '2.0', error, id: null }));
      return;
    }
    await serve(Object.assign(request, { auth: { token, clientId: '', scopes: [] } }), response, request.body);
  };
}

/** While the server cannot say, the handshake goes on: it shows nothing stored, and each tool call is judged anew. */
async function isRefused(client: Client): Promise<boolean> {
  return client.viewer({ retries: 0, timeoutMs: 2000 }).then(
    () => false,
    (error: unknown) => error instanceof MemtrailError && error.code === 'UNAUTHENTICATED',
  );
}
