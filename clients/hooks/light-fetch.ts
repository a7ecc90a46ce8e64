import { once } from 'node:events';
import type { IncomingMessage, RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';

/** As much of `fetch` as the SDK uses. Node's own compiles a parser on first use, which would be most of a hook's time. */
export const lightFetch = (async (url: string, { body, ...options }: RequestOptions & { body: string }) => {
  const { request } = await (url.startsWith('https:') ? import('node:https') : import('node:http'));
  // An abort that comes after the headers is met by `text`.
  const sent = request(url, options).on('error', () => {});
  const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
  const status = response.statusCode ?? 0;
  const headers = { get: (name: string) => response.headers[name] };
  return { ok: status < 300, status, headers, text: () => text(response) };
}) as unknown as typeof fetch;
