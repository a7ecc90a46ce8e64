/** The Bolt address that other programs know. It stays while the server behind it is replaced. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Relay {
  port: number;
  /** Grows whenever another program sends anything, is answered, or leaves. */
  readonly heard: number;
  /** Passes connections on to this port. With null, new ones wait. */
  leadTo(port: number | null): void;
  /** Passes nothing more on from the connections that are open. Each ends once it has had its answers. */
  hangUp(): void;
  close(): Promise<void>;
}

/** Listens on the wanted port, or else on any. */
export async function openRelay(wanted: number): Promise<Relay> {
  /** Each program's connection, with the server's end of it unless it waits. */
  const connections = new Map<Socket, Socket | null>();
  let target: number | null = null;
  let heard = 0;

  function passOn(client: Socket, port: number): void {
    const upstream = connect({ host: '127.0.0.1', port, noDelay: true });
    connections.set(client, upstream);
    upstream.on('error', () => client.destroy());
    client.pipe(upstream).pipe(client);
    for (const end of [client, upstream]) end.on('data', () => heard++).once('close', () => heard++);
  }

  const server = createServer({ noDelay: true }, (client) => {
    connections.set(client, null);
    client.on('error', () => client.destroy());
    client.once('close', () => {
      connections.get(client)?.destroy();
      connections.delete(client);
    });
    if (target !== null) passOn(client, target);
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(wanted).catch(() => listen(0));

  return {
    port: (server.address() as AddressInfo).port,
    get heard(): number {
      return heard;
    },
    leadTo(port) {
      target = port;
      for (const [client, upstream] of connections) if (port !== null && !upstream) passOn(client, port);
    },
    hangUp() {
      for (const [client, upstream] of connections) {
        if (!upstream) continue;
        client.unpipe(upstream).resume();
        upstream.end();
      }
    },
    async close() {
      for (const client of connections.keys()) client.destroy();
      await once(server.close(), 'close');
    },
  };
}
