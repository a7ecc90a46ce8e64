import { ViewerDocument } from '../generated/operations.ts';
import { fromResponse, MemtrailError, type ReportedError } from './errors.ts';
import type { Settings } from './settings.ts';
import { backoff, pause, send } from './transport.ts';

export interface SubscribeOptions {
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Told each time that the connection is lost or cannot be made. It is tried again without end. */
  onDisconnect?(error: MemtrailError): void;
}

export interface EventResult {
  events: { position: number };
}

const PING_MS = 15_000;

/** The results of an `events` subscription, each once and in order: a new connection starts after the last one seen. */
export async function* follow<Result extends EventResult>(
  settings: () => Settings,
  query: string,
  variables: { after: number },
  { signal, onDisconnect }: SubscribeOptions,
): AsyncGenerator<Result> {
  let { after } = variables;
  let failures = 0;
  while (!signal?.aborted) {
    try {
      for await (const result of connection<Result>(
        settings(),
        query,
        { ...variables, after },
        () => (failures = 0),
        signal,
      )) {
        after = result.events.position;
        yield result;
      }
    } catch (thrown) {
      if (signal?.aborted) return;
      const error = await asError(thrown, settings);
      if (error.code !== 'UNAVAILABLE' && error.code !== 'RATE_LIMITED') throw error;
      onDisconnect?.(error);
    }
    await pause(backoff(failures++), signal).catch(() => {});
  }
}

async function* connection<Result>(
  { url, key }: Settings,
  query: string,
  variables: Record<string, unknown>,
  onAlive: () => void,
  signal: AbortSignal | undefined,
): AsyncGenerator<Result> {
  const { createClient } = await import('graphql-ws/client');
  let silence: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: url.replace(/^http/, 'ws'),
    webSocketImpl: (globalThis as { WebSocket?: unknown }).WebSocket ?? (await import('ws')).WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    retryAttempts: 0,
    connectionAckWaitTimeout: PING_MS,
    keepAlive: PING_MS,
    on: {
      // A connection that a sleeping laptop or a proxy has dropped never closes by itself.
      ping: (received) => void (received || (silence = setTimeout(() => client.terminate(), PING_MS))),
      pong: (received) => void (received && (clearTimeout(silence), onAlive())),
    },
  });
  const results = client.iterate<Result>({ query, variables });
  const stop = (): void => void results.return?.();
  signal?.addEventListener('abort', stop);
  try {
    if (signal?.aborted) return;
    for await (const { data, errors } of results) {
      if (errors?.length || !data) throw fromResponse(errors ?? []);
      onAlive();
      yield data;
    }
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener('abort', stop);
    await results.return?.();
    // Disposing rejects anew with a failed connection's error, which the loop above has already thrown.
    await Promise.resolve(client.dispose()).catch(() => {});
  }
}

/** graphql-ws rejects with a list of GraphQL errors, or with the socket's close or error event. */
async function asError(thrown: unknown, settings: () => Settings): Promise<MemtrailError> {
  if (thrown instanceof MemtrailError) return thrown;
  if (Array.isArray(thrown)) return fromResponse(thrown as ReportedError[], 'BAD_USER_INPUT');
  const { code, reason } = (thrown ?? {}) as { code?: unknown; reason?: string };
  if (code === 4400) return new MemtrailError('BAD_USER_INPUT', reason ?? 'The server refused the subscription.');
  const lost = new MemtrailError('UNAVAILABLE', 'The connection to Memtrail was lost.', { cause: thrown });
  if (code !== 4401 && code !== 4403) return lost;
  // A socket is also turned away while the server cannot check keys. Over HTTP, it says which it is.
  return send(settings, String(ViewerDocument), {}, { retries: 0, timeoutMs: PING_MS }).then(
    () => lost,
    (error: MemtrailError) => error,
  );
}
