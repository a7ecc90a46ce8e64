import type { Server } from 'node:http';
import { getOperationAST, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Tails } from '../core/audit/index.ts';
import { type Api, Context, identify } from './context.ts';
import { formatError } from './errors.ts';

const MAX_MESSAGE_BYTES = 1024 * 1024;

/** Subscriptions at /graphql, over graphql-ws. Queries and mutations are refused here: they would pass by Apollo's limits. */
export function serveSockets(api: Api, schema: GraphQLSchema, server: Server, tails: Tails): { stop(): Promise<void> } {
  const { core } = api;
  const running = new WeakMap<object, Map<string, AbortController>>();
  const formatted = (errors: readonly GraphQLError[]): ReturnType<typeof formatError>[] =>
    errors.map((error) => formatError(core.log, error.toJSON(), error));

  const { dispose } = useServer(
    {
      onConnect: ({ connectionParams }) =>
        identify(api, connectionParams?.authorization).then(
          () => true,
          () => false,
        ),
      async onSubscribe(socket, id, { query, variables, operationName }) {
        try {
          const document = parse(query);
          const errors = validate(schema, document);
          if (errors.length > 0) return errors;
          if (getOperationAST(document, operationName)?.operation !== 'subscription') {
            return [new GraphQLError('Only subscriptions run over a WebSocket. Send queries and mutations by HTTP.')];
          }
          const gone = new AbortController();
          running.set(socket, (running.get(socket) ?? new Map()).set(id, gone));
          const contextValue = new Context(
            { core, tails },
            await identify(api, socket.connectionParams?.authorization),
            gone.signal,
          );
          return { schema, document, operationName, variableValues: variables, contextValue };
        } catch (error) {
          return [
            error instanceof GraphQLError ? error : new GraphQLError('Refused', { originalError: error as Error }),
          ];
        }
      },
      onNext: (_, __, ___, ____, { data, errors }) => ({ data, errors: errors && formatted(errors) }),
      onError: (_, __, ___, errors) => formatted(errors),
      onComplete: (socket, id) => running.get(socket)?.get(id)?.abort(),
      onClose: (socket) => running.get(socket)?.forEach((gone) => gone.abort()),
    },
    new WebSocketServer({ server, path: '/graphql', maxPayload: MAX_MESSAGE_BYTES }),
  );
  return { stop: async () => dispose() };
}
