import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands in front of a Neo4j, so that a test can cut it off without stopping it. `overhear` gets what is sent to it. */
export async function relayTo(uri: string, overhear?: (bytes: Buffer) => void) {
  const { hostname, port } = new URL(uri);
  const sockets = new Set<Socket>();
  let up = true;
  const relay = createServer((near) => {
    if (!up) return void near.destroy();
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => undefined).on('close', () => (sockets.delete(socket), near.destroy(), far.destroy()));
    }
    near.pipe(far).pipe(near);
    if (overhear) near.on('data', overhear);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = (): void => ((up = false), sockets.forEach((socket) => socket.destroy()));
  return {
    uri: `bolt://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut,
    mend: (): void => void (up = true),
    close: (): void => (cut(), void relay.close()),
  };
}
