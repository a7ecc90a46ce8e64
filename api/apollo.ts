import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { Refusal } from '../core/base/errors.ts';
import { atMost } from '../core/base/limits.ts';
import type { Context } from './context.ts';
import { checkCost } from './cost.ts';
import { describeFault, formatError } from './errors.ts';
import { jsonLength } from './json.ts';
import { scopeFor } from './rights.ts';
import type { Runtime } from './runtime.ts';

export async function startApollo(runtime: Runtime): Promise<ApolloServer<Context>> {
  const { core, schema } = runtime;
  const ignore = (): void => undefined;
  const report = (message: unknown): void => core.log.error({ fault: describeFault({ message }) }, 'Apollo failed');
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // A browser sends no bearer token of its own accord, so a forged request has no credential.
    csrfPrevention: false,
    logger: { debug: ignore, info: ignore, warn: report, error: report },
    formatError: (_, error) => formatError(core.log, error),
    plugins: [
      guard(runtime),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

/** Prices an operation before it runs, and holds its answer back until what it shows has been recorded. */
function guard({ core, schema, limits }: Runtime): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async () => ({
      async didResolveOperation({ document, operation, request: { variables }, contextValue }) {
        if (operation) contextValue.narrow((scope) => scopeFor(scope, schema, document, operation));
        if (operation) checkCost({ schema, document, operation, variables }, limits.cost);
        if (operation?.operation === 'subscription') {
          throw new Refusal('BAD_USER_INPUT', 'Subscriptions run over a WebSocket at this address, with graphql-ws.');
        }
      },
      async willSendResponse({ request, response: { body, http }, contextValue, operation, source }) {
        if (body.kind !== 'single' || source === undefined || http.status === 405) return;
        if (body.singleResult.data === undefined) {
          // GraphQL over HTTP: under the older media type, a request that is well formed is answered with 200.
          http.status = request.http?.headers.get('accept')?.includes('graphql-response+json') ? 400 : 200;
          return;
        }
        try {
          atMost('The length of the answer', jsonLength(body.singleResult.data), limits.answerLength);
          // What a mutation committed has moved with the tenant, so its answer stands.
          const { errors = [] } = body.singleResult;
          if (operation?.operation !== 'mutation' || errors.length > 0) {
            await contextValue.confirmPlace(errors.some(({ extensions }) => extensions?.code === 'UNAUTHENTICATED'));
          }
          // A mutation may itself erase what an earlier field of it has shown.
          await contextValue.recordReads({ unlessErased: operation?.operation !== 'mutation' });
        } catch (error) {
          body.singleResult = { data: null, errors: [formatError(core.log, error)] };
        }
      },
    }),
  };
}
