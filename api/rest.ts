/** Serves REST routes that are written as clients of the schema, so that they meet the same limits, quotas and audit. */
import type { IncomingHttpHeaders } from 'node:http';
import type { ApolloServer } from '@apollo/server';
import type { Request, Response } from 'express';
import { Refusal, type RefusalCode } from '../core/base/errors.ts';
import { bodyBytesOf, bodyReader } from './body.ts';
import { Context } from './context.ts';
import type { Runtime } from './runtime.ts';

export interface RestCall {
  /** Runs one GraphQL operation as the caller, and gives its data. */
  ask(document: string, variables: unknown): Promise<unknown>;
  params: unknown;
  query: unknown;
  body: unknown;
  /** The address that was asked for, without its query. */
  address: string;
}

export interface RestRoute {
  method: 'get' | 'post' | 'put' | 'delete' | 'all';
  path: string;
  /** Resolves with the answer's JSON. A `MemtrailError` is a refusal. */
  handle(call: RestCall): Promise<unknown>;
}

export interface Rest {
  routes: RestRoute[];
  openApi: object;
}

/** These routes also take a key as `Authorization: Token` and as `X-API-Key`. */
export function restCredential({ authorization, 'x-api-key': key }: IncomingHttpHeaders): string | undefined {
  return key ? `Bearer ${String(key)}` : authorization?.replace(/^Token /i, 'Bearer ');
}

/** The console has a page at /memories, and a browser that opens it brings no credential. */
export function isForConsole(request: Request): boolean {
  const { method, path, headers, query } = request;
  const isPage = ['GET', 'HEAD'].includes(method) && path.startsWith('/memories') && !query.user_id;
  return isPage && restCredential(headers) === undefined && request.accepts('html', 'json') === 'html';
}

export function restHandler(
  runtime: Runtime,
  apollo: ApolloServer<Context>,
  route: RestRoute,
): (context: Context, request: Request, response: Response) => Promise<void> {
  const { limits } = runtime;
  const readBody = bodyReader(limits);
  return async ({ identity, signal }, request, response) => {
    if (bodyBytesOf(request, limits) > 0) await readBody(request, response);
    request.socket.setTimeout(0);

    async function ask(query: string, variables: unknown): Promise<unknown> {
      const operation = { query, variables: variables as Record<string, unknown> };
      const { body } = await apollo.executeOperation(operation, {
        contextValue: new Context(runtime, identity, signal),
      });
      const { data, errors: [error] = [] } = body.kind === 'single' ? body.singleResult : {};
      if (error) throw new Refusal(error.extensions?.code as RefusalCode, error.message);
      return data;
    }
    const { params, query, body, protocol, headers, path } = request;
    const call = { ask, params, query, body: body as unknown, address: `${protocol}://${headers.host}${path}` };
    const answer = await route.handle(call).catch((error: Error & { code: RefusalCode }) => {
      throw error.name === 'MemtrailError' ? new Refusal(error.code, error.message) : error;
    });
    request.socket.setTimeout(limits.silenceMs);
    response.json(answer);
  };
}
