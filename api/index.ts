/** The GraphQL API, over HTTP and WebSocket: credentials, limits, thin resolvers and loaders. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startApollo } from './apollo.ts';
import { createHttpApp, type Routes } from './http.ts';
import { API_LIMITS, type ApiLimits } from './limits.ts';
import { isLoopback } from './origins.ts';
import type { Rest } from './rest.ts';
import { type Api, createRuntime } from './runtime.ts';
import type { ApiSettings } from './settings.ts';
import { serveSockets } from './sockets.ts';

export { describeFault } from './errors.ts';

const GRACE_MS = 10_000;

export interface ListenOptions {
  host: string;
  port: number;
  /** More to serve, given the API's own URL, the names that the server is known to answer to, and its provider. */
  routes?: (own: { url: string; hosts: string[]; oidc: ApiSettings['oidc'] }) => Routes;
  rest?: Rest;
  limits?: Partial<ApiLimits>;
  /** Wraps the handling of every HTTP request. */
  around?: (listener: RequestListener) => RequestListener;
}

export interface Listening {
  url: string;
  /** Lets the requests in flight finish first, for a while. */
  close(): Promise<void>;
}

export async function listen(
  api: Api,
  { host, port, routes, rest, limits, around }: ListenOptions,
): Promise<Listening> {
  const runtime = await createRuntime(api, { ...API_LIMITS, ...limits });
  const apollo = await startApollo(runtime);
  const release = (): Promise<unknown> => Promise.all([apollo.stop(), runtime.tails.close()]);
  const server = createServer({ keepAliveTimeout: 65_000 });
  await once(server.listen(port, host), 'listening').catch(async (error: unknown) => {
    await release();
    throw error;
  });

  const bound = server.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host.toLowerCase();
  const url = `http://${name}:${bound.port}/graphql`;
  const local = isLoopback(bound.address);
  const { origins, hosts: listed, oidc } = runtime.settings;
  const site = {
    local,
    origins,
    hosts: isLoopback(name) || !(local || listed.length > 0) ? listed : [...listed, name],
  };
  const hosts = [...new Set(['localhost', '127.0.0.1', '[::1]', name, ...listed])];
  const app = createHttpApp(runtime, apollo, site, routes?.({ url, hosts, oidc }) ?? {}, rest);
  server.on('request', around?.(app) ?? app);
  const sockets = serveSockets(runtime, server, site);
  return {
    url,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await Promise.all([sockets.stop(), closed]);
      clearInterval(sweep);
      clearTimeout(deadline);
      await release();
    },
  };
}
