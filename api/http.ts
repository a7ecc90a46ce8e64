import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { GraphQLError, type GraphQLSchema } from 'graphql';
import type { Tails } from '../core/audit/index.ts';
import { isDatabaseUp } from '../core/core.ts';
import { Refusal } from '../core/errors.ts';
import { type Api, Context, identify } from './context.ts';
import { formatError } from './errors.ts';

export const MAX_BODY_BYTES = 16 * 1024 * 1024;

/** Queries and mutations at /graphql, and the two health checks. */
export async function createHttpApp(
  api: Api,
  schema: GraphQLSchema,
  tails: Tails,
): Promise<{ app: Express; stop(): Promise<void> }> {
  const { core } = api;
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    logger: core.log,
    formatError: (formatted, error) => formatError(core.log, formatted, error),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();

  const app = express().disable('x-powered-by').disable('etag');
  app.get('/healthz', (_, response) => void response.json({ ok: true }));
  app.get('/readyz', async (_, response) => {
    const ok = await isDatabaseUp(core);
    response.status(ok ? 200 : 503).json({ ok });
  });
  app.use(
    '/graphql',
    express.json({ limit: MAX_BODY_BYTES }),
    expressMiddleware(apollo, {
      async context({ req, res }) {
        res.setHeader('Cache-Control', 'no-store');
        const gone = new AbortController();
        res.once('close', () => res.writableEnded || gone.abort());
        const caller = await identify(api, req.headers.authorization).catch((error: Refusal) => {
          const status = error.code === 'UNAUTHENTICATED' ? 401 : 503;
          throw new GraphQLError(error.message, { extensions: { code: error.code, http: { status } } });
        });
        return new Context({ core, tails }, caller, gone.signal);
      },
    }),
    unreadableBody,
  );
  return { app, stop: () => apollo.stop() };
}

const unreadableBody: ErrorRequestHandler = (error: { status?: number }, _, response, next) => {
  if (!error.status || error.status >= 500) return next(error);
  const { code, message } =
    error.status === 413
      ? new Refusal('LIMIT_EXCEEDED', `A request may be at most ${MAX_BODY_BYTES / 1024 / 1024} MB. Send it in parts.`)
      : new Refusal('BAD_USER_INPUT', 'The request’s body is not JSON in UTF-8.');
  response.status(error.status).json({ errors: [{ message, extensions: { code } }] });
};
