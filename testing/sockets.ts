/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
import { EventEmitter, once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';

export type TestSocket = Awaited<ReturnType<typeof connect>>;

/** The graphql-ws protocol by hand, so that a test sees every message and the close code. Rejects with that code. */
export async function connect({ url, key }: { url: string; key: string }, options?: ClientOptions) {
  const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', options);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const messages = new EventEmitter();
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  socket.on('message', (text) => {
    const { id, type, payload } = JSON.parse(String(text));
    messages.emit(id ?? type, type, payload);
  });
  await once(socket, 'open');
  socket.on('error', () => undefined);
  send({ type: 'connection_init', payload: { authorization: `Bearer ${key}` } });
  const refusal = await Promise.race([once(messages, 'connection_ack').then(() => null), closed]);
  if (refusal) throw Object.assign(new Error('The socket was closed'), { code: refusal });

  let count = 0;
  function subscribe(query: string, variables: object = {}) {
    const id = String(++count);
    const received: any[] = [];
    let error: Error | undefined;
    messages.on(id, (type, payload) => {
      const [first] = type === 'error' ? payload : (payload?.errors ?? []);
      if (first) error = Object.assign(new Error(first.message), { code: first.extensions?.code });
      else if (type === 'next') received.push(Object.values(payload.data)[0]);
    });
    send({ id, type: 'subscribe', payload: { query, variables } });
    return {
      received,
      /** All that has arrived, once there are so many, or once `enough` holds of the last. An error is thrown with its `code`. */
      async until(enough: number | ((last: any) => boolean)): Promise<any[]> {
        const done = (): boolean =>
          typeof enough === 'number' ? received.length >= enough : received.length > 0 && enough(received.at(-1));
        while (!done()) {
          if (error) throw error;
          await once(messages, id);
        }
        return received;
      },
      stop: () => send({ id, type: 'complete' }),
    };
  }
  return { socket, closed, subscribe, close: () => (socket.terminate(), closed) };
}
