import { CloseCode, createClient } from 'graphql-ws/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { PositionDocument } from '../generated/operations.ts';
import { noticeRefusal } from './cache.ts';
import { currentKey } from './credential.ts';
import { ApiError, type Document, type Reported, request, UNREACHABLE } from './request.ts';

export const SOCKET_URL = `${location.origin.replace(/^http/, 'ws')}/graphql`;

const RETRY_MS = 2_000;
const PING_MS = 15_000;

interface Listener<Result> {
  next(result: Result): void;
  connected?(): void;
  signal?: AbortSignal;
}

/** Resolves when the subscription ends or is aborted, and rejects when it is refused or its socket is lost. */
export function subscribe<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  { next, connected, signal }: Listener<Result>,
): Promise<void> {
  let silence: number | undefined;
  const client = createClient({
    url: SOCKET_URL,
    connectionParams: { authorization: `Bearer ${currentKey()}` },
    retryAttempts: 0,
    keepAlive: PING_MS,
    on: {
      connected,
      // A connection that a sleeping laptop has dropped never closes by itself.
      ping: (received) => void (received || (silence = window.setTimeout(() => client.terminate(), PING_MS))),
      pong: (received) => void (received && clearTimeout(silence)),
    },
  });
  const ended = Promise.withResolvers<void>();
  const stop = client.subscribe<Result>(
    { query: String(document), variables: variables as Record<string, unknown> },
    {
      next: ({ data, errors }) => (errors?.[0] ? ended.reject(new ApiError(errors[0])) : next(data as Result)),
      error: (cause) => ended.reject(new ApiError(reasonFor(cause))),
      complete: ended.resolve,
    },
  );
  const abort = (): void => ended.resolve();
  signal?.addEventListener('abort', abort);
  ended.promise.catch(noticeRefusal);
  return ended.promise.finally(() => {
    signal?.removeEventListener('abort', abort);
    clearTimeout(silence);
    stop();
  });
}

function reasonFor(cause: unknown): Reported {
  if (Array.isArray(cause)) return cause[0] as Reported;
  const refused = cause instanceof CloseEvent && cause.code === CloseCode.Forbidden;
  return refused ? { message: cause.reason, extensions: { code: 'UNAUTHENTICATED' } } : UNREACHABLE;
}

export type LiveState = 'connecting' | 'live' | 'lost' | Error;

interface Following<Entry> {
  enabled?: boolean;
  /** Called once no later entry can be missed, each time that the variables change. */
  onStart?(): void;
  onEntry(entry: Entry): void;
}

/** Follows the ledger, each entry once and in order, across lost connections. The operation names its field `entry`. */
export function useFollow<Entry extends { position: number }, Variables>(
  document: Document<{ entry: Entry }, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, onStart, onEntry }: Following<Entry>,
): LiveState {
  const [state, setState] = useState<LiveState>('connecting');
  const start = useEffectEvent(() => onStart?.());
  const take = useEffectEvent(onEntry);
  const asked = JSON.stringify(variables);

  useEffect(() => {
    if (!enabled) return;
    const stop = new AbortController();
    const { signal } = stop;
    let after: number | undefined;

    async function connect(): Promise<void> {
      if (after === undefined) {
        after = (await request(PositionDocument, {}, { signal })).position;
        signal.throwIfAborted();
        start();
      }
      const next = ({ entry }: { entry: Entry }): void => {
        after = entry.position;
        take(entry);
      };
      await subscribe(document, { ...JSON.parse(asked), after }, { next, signal, connected: () => setState('live') });
    }

    async function follow(): Promise<void> {
      while (!signal.aborted) {
        const error = await connect().catch((thrown: ApiError) => (noticeRefusal(thrown), thrown));
        if (signal.aborted) return;
        if (error && !['UNAVAILABLE', 'RATE_LIMITED'].includes(error.code)) return setState(error);
        setState('lost');
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }

    setState('connecting');
    void follow();
    return () => stop.abort();
  }, [document, asked, enabled]);

  return state;
}
