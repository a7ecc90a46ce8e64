import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import { Refusal } from '../core/base/errors.ts';
import { findAnywhere } from '../core/operations/placement/index.ts';
import { isDatabaseUp } from '../core/queries/store.ts';
import { bodyBytesOf, bodyReader, TooLarge } from './body.ts';
import { Context } from './context.ts';
import { checkDocument } from './document.ts';
import { type CodedError, formatError, STATUS } from './errors.ts';
import { sendExport } from './export.ts';
import { holderOf, tenantOf } from './identity.ts';
import { checkJson } from './json.ts';
import { checkSite, cors, type Site } from './origins.ts';
import { TooMany } from './rate.ts';
import { isForConsole, type Rest, restCredential, restHandler } from './rest.ts';
import type { Runtime } from './runtime.ts';

/** Node or Express handlers, by the path under which each is mounted. They do their own authentication. */
export type Routes = Record<
  string,
  RequestHandler | ((request: IncomingMessage, response: ServerResponse, next: () => void) => unknown)
>;

type Handler = (context: Context, request: Request, response: Response) => Promise<void>;

/** Queries and mutations at /graphql, the audit export, the two health checks, REST, and then the other routes. */
export function createHttpApp(
  runtime: Runtime,
  apollo: ApolloServer<Context>,
  site: Site,
  routes: Routes,
  rest?: Rest,
): Express {
  const app = express().disable('x-powered-by').disable('etag');
  const checkHost: RequestHandler = (request, response, next) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    checkSite(site, request);
    next();
  };

  // A platform's probe comes under a name of its own choosing.
  const health = site.local ? [checkHost] : [];
  app.get('/healthz', ...health, (_, response) => void response.json({ ok: true }));
  app.get('/readyz', ...health, async (_, response) => {
    // One server's outage must not take this process away from the tenants of the others.
    const up = findAnywhere(runtime.servers, async (core) => (await isDatabaseUp(core)) || undefined);
    const ok = ((await up.catch(() => false)) ?? false) && runtime.isSetUp();
    response.status(ok ? 200 : 503).json({ ok });
  });

  app.use(checkHost, cors(site));
  app.all('/graphql', admitted(runtime, graphql(runtime, apollo)));
  app.get('/audit/export', admitted(runtime, sendExport));
  if (rest) app.use(restRouter(runtime, apollo, rest));
  for (const [path, handler] of Object.entries(routes)) app.use(path, handler);
  app.use(() => {
    throw new Refusal('NOT_FOUND', 'There is nothing at this address. The API is at /graphql.');
  });
  return app.use(refuse(runtime));
}

function restRouter(runtime: Runtime, apollo: ApolloServer<Context>, { routes, openApi }: Rest): Router {
  const router = express.Router();
  router.use((request, _, next) => next(isForConsole(request) ? 'router' : undefined));
  router.get('/openapi.json', (_, response) => void response.json(openApi));
  for (const route of routes) {
    router[route.method](route.path, admitted(runtime, restHandler(runtime, apollo, route), restCredential));
  }
  return router.use(refuse(runtime, ({ message, extensions: { code } }) => ({ detail: message, code })));
}

/** The credential, the rate and a place among the requests in flight all come before any of the body is read. */
function admitted(
  runtime: Runtime,
  handle: Handler,
  credentialOf = (headers: Request['headers']) => headers.authorization,
): RequestHandler {
  const { limits } = runtime;
  return async (request, response) => {
    response.setHeader('Cache-Control', 'no-store');
    const gone = new AbortController();
    response.once('close', () => response.writableEnded || gone.abort());
    const identity = await runtime.identify(credentialOf(request.headers));
    runtime.spend(holderOf(identity));
    const bytes = bodyBytesOf(request, limits);
    if (identity.type === 'unknown' && bytes > limits.uncheckedBodyBytes) throw identity.error;

    await runtime.gate(tenantOf(identity), bytes, gone.signal, async () => {
      request.socket.setTimeout(limits.silenceMs);
      await handle(new Context(runtime, identity, gone.signal), request, response);
      await finished(response).catch(() => undefined);
    });
  };
}

function graphql({ limits }: Runtime, apollo: ApolloServer<Context>): Handler {
  const readBody = bodyReader(limits);
  return async (context, request, response) => {
    if (request.method === 'POST') await readBody(request, response);
    else request.body = undefined;
    const { query, variables } = (request.method === 'GET' ? request.query : Object(request.body)) as Request['query'];
    if (typeof variables === 'string') checkJson(Buffer.from(variables), limits);
    if (typeof query === 'string') checkDocument(query, limits);

    // While the operation runs, the silence is the server's own.
    request.socket.setTimeout(0);
    await expressMiddleware(apollo, { context: async () => context })(request, response, () => undefined);
    if (!response.writableFinished) request.socket.setTimeout(limits.silenceMs);
  };
}

function refuse({ core }: Runtime, shape = (error: CodedError): object => ({ errors: [error] })): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters
  return (thrown: unknown, _, response, __) => {
    const { status = 500, code: fault } = Object(thrown) as { status?: number; code?: unknown };
    if (fault === 'ERR_STREAM_PREMATURE_CLOSE') return;
    const cause = status < 500 ? new Refusal('BAD_USER_INPUT', 'The request is malformed.') : thrown;
    const error = formatError(core.log, cause);
    if (response.headersSent) return void response.destroy();
    if (cause instanceof TooMany) response.set('Retry-After', String(cause.retryAfterSeconds));
    if (error.extensions.code === 'UNAUTHENTICATED') response.set('WWW-Authenticate', 'Bearer realm="memtrail"');
    response.status(cause instanceof TooLarge ? 413 : STATUS[error.extensions.code]).json(shape(error));
  };
}
