/** The GraphQL API, over HTTP and WebSocket: credentials, limits, thin resolvers and loaders. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createTails } from '../core/audit/index.ts';
import type { Api } from './context.ts';
import { createHttpApp } from './http.ts';
import { createSchema } from './schema.ts';
import { serveSockets } from './sockets.ts';

const GRACE_MS = 10_000;

export interface Listening {
  url: string;
  /** Lets the requests in flight finish first, for a while. */
  close(): Promise<void>;
}

export async function listen(api: Api, { host, port }: { host: string; port: number }): Promise<Listening> {
  const schema = await createSchema();
  const tails = createTails(api.core);
  const http = await createHttpApp(api, schema, tails);
  const server = createServer({ keepAliveTimeout: 65_000 }, http.app);
  await once(server.listen(port, host), 'listening');
  const sockets = serveSockets(api, schema, server, tails);
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}/graphql`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await Promise.all([sockets.stop(), closed]);
      clearInterval(sweep);
      clearTimeout(deadline);
      await Promise.all([http.stop(), tails.close()]);
    },
  };
}
