import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { fromResponse, MemtrailError, type ErrorCode, type ReportedError } from './errors.ts';
import type { Settings } from './settings.ts';

/** GraphQL text, or a document that GraphQL Code Generator or gql.tada has typed. */
export type Document<Result, Variables> = string | DocumentTypeDecoration<Result, Variables>;

export interface RequestOptions {
  signal?: AbortSignal;
  /** How long each try may take. */
  timeoutMs?: number;
  /** How many more tries may follow a passing failure. */
  retries?: number;
  /** Whether running it twice does no harm. Defaults to true for a query, and false for a mutation. */
  idempotent?: boolean;
}

const DEFAULT_TIMEOUT_MS = 300_000;
const DEFAULT_RETRIES = 3;
const LONGEST_WAIT_MS = 60_000;

const STATUS_CODES: Record<number, ErrorCode> = {
  400: 'BAD_USER_INPUT',
  401: 'UNAUTHENTICATED',
  403: 'FORBIDDEN',
  413: 'LIMIT_EXCEEDED',
  429: 'RATE_LIMITED',
  502: 'UNAVAILABLE',
  503: 'UNAVAILABLE',
  504: 'UNAVAILABLE',
};

/** `untouched` means that the server certainly did not act on the request. */
type Outcome = { data: unknown } | { error: MemtrailError; untouched: boolean; waitMs?: number };

export async function textOf(document: Document<unknown, never>): Promise<string> {
  if (typeof document === 'string' || !('kind' in document)) return String(document);
  const { print } = await import('graphql');
  return print(document as Parameters<typeof print>[0]);
}

/** Sends one operation, and tries again where that cannot make it happen twice. Any GraphQL error rejects. */
export async function send(
  settings: () => Settings,
  query: string,
  variables: unknown,
  options: RequestOptions,
): Promise<unknown> {
  const { signal, retries = DEFAULT_RETRIES, idempotent = !/\bmutation\b/.test(query) } = options;
  const body = JSON.stringify({ query, variables });
  for (let attempt = 0; ; attempt++) {
    const outcome = await post(settings(), body, options);
    if ('data' in outcome) return outcome.data;
    const { error, untouched, waitMs = backoff(attempt) } = outcome;
    const passing = error.code === 'UNAVAILABLE' || error.code === 'RATE_LIMITED';
    if (!passing || !(idempotent || untouched) || attempt >= retries || waitMs > LONGEST_WAIT_MS) throw error;
    await pause(waitMs, signal);
  }
}

async function post({ url, key }: Settings, body: string, options: RequestOptions): Promise<Outcome> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json', authorization: `Bearer ${key}` },
      body,
      redirect: 'manual',
      signal: stop.signal,
    });
    return outcomeOf(response, await response.text(), url);
  } catch (cause) {
    signal?.throwIfAborted();
    const fault = ((cause as Error).cause as { code?: string } | undefined)?.code;
    const message = stop.signal.aborted
      ? `Memtrail at ${url} did not answer within ${timeoutMs} ms.`
      : `Cannot reach Memtrail at ${url}${fault ? ` (${fault})` : ''}. Is \`memtrail serve\` running?`;
    return { error: new MemtrailError('UNAVAILABLE', message, { cause }), untouched: fault === 'ECONNREFUSED' };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

function outcomeOf(response: Response, text: string, url: string): Outcome {
  const { data, errors } = parseBody(text);
  if (response.ok && data != null && !errors?.length) return { data };
  const byStatus = STATUS_CODES[response.status];
  const error = Array.isArray(errors)
    ? fromResponse(errors, byStatus)
    : new MemtrailError(byStatus ?? 'INTERNAL', `${url} answered with HTTP ${response.status}, and not with GraphQL.`);
  const waitMs = Number(response.headers.get('retry-after')) * 1000 || undefined;
  return { error, untouched: error.code === 'RATE_LIMITED' && data == null, waitMs };
}

function parseBody(text: string): { data?: unknown; errors?: ReportedError[] } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** Doubles from about 0.2 s to about 10 s, with jitter so that clients do not return together. */
export function backoff(attempt: number): number {
  return Math.min(200 * 2 ** attempt, 10_000) * (0.75 + Math.random() / 2);
}

/** Rejects with the signal's reason if it fires first. */
export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener('abort', end);
  });
  signal?.throwIfAborted();
}
