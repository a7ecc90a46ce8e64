import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** Listens for a moment, to learn that the port can be had or, for 0, which one is free. Fails as `listen` does. */
export async function probePort(host: string, port: number): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}
