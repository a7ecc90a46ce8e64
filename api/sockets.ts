import type { Server } from 'node:http';
import { type ExecutionArgs, getOperationAST, GraphQLError, locatedError, parse, validate } from 'graphql';
import { CloseCode, handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import { WebSocket, WebSocketServer } from 'ws';
import type { Refusal } from '../core/base/errors.ts';
import { checkCost } from './cost.ts';
import { checkDocument } from './document.ts';
import { type CodedError, type ErrorCode, formatError } from './errors.ts';
import { holderOf } from './identity.ts';
import { checkJson } from './json.ts';
import { checkSite, type Site } from './origins.ts';
import { TooMany } from './rate.ts';
import type { Runtime } from './runtime.ts';
import { openSession } from './session.ts';
import { createSubscribe, type Session } from './subscriptions.ts';

const PING_MS = 15_000;
const CLOSING_MS = 1_000;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const CLOSE_CODES: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: CloseCode.Forbidden,
  FORBIDDEN: CloseCode.Forbidden,
  LIMIT_EXCEEDED: CloseCode.BadRequest,
};
/** A close frame's reason holds 123 bytes. Ours are nearly ASCII; graphql-ws's may repeat a client's id. */
const LONGEST_REASON = 110;

interface Connection {
  signal: AbortSignal;
  /** Stops its subscriptions at once, and closes the socket with the error's code. */
  end(error: unknown): void;
  session?: Session;
}

/** Subscriptions at /graphql, over graphql-ws. Queries and mutations are refused here: they would pass by the gate. */
export function serveSockets(runtime: Runtime, server: Server, site: Site): { stop(): Promise<void> } {
  const { core, schema, limits } = runtime;
  const subscribe = createSubscribe(runtime);
  const formatted = (errors: readonly GraphQLError[]): CodedError[] => errors.map((one) => formatError(core.log, one));
  const socketsOf = new Map<string, number>();
  const newcomers = new Set<AbortSignal>();

  function prepare({ scope }: Session, payload: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
    const { query, variables, operationName } = payload;
    runtime.spend(holderOf({ type: 'tenant', scope }));
    checkDocument(query, limits);
    const document = parse(query);
    const errors = validate(schema, document);
    if (errors.length > 0) return errors;
    const operation = getOperationAST(document, operationName);
    if (operation?.operation !== 'subscription') {
      return [new GraphQLError('Only subscriptions run over a WebSocket. Send queries and mutations by HTTP.')];
    }
    checkCost({ schema, document, operation, variables }, limits.cost);
    return { schema, document, operationName, variableValues: variables };
  }

  /** Sockets without subscriptions count too, so that one tenant cannot take all of the server's. */
  function countSocket({ scope: { tenant }, signal }: Session): void {
    const count = socketsOf.get(tenant) ?? 0;
    if (count >= limits.sockets / 2) throw new TooMany(`A tenant may have ${count} sockets.`);
    signal.throwIfAborted();
    socketsOf.set(tenant, count + 1);
    signal.addEventListener('abort', () => {
      const left = (socketsOf.get(tenant) ?? 1) - 1;
      if (left > 0) socketsOf.set(tenant, left);
      else socketsOf.delete(tenant);
    });
  }

  const protocol = makeServer<Record<string, unknown>, Connection>({
    async onConnect({ connectionParams, extra }) {
      extra.session = await openSession(runtime, connectionParams?.authorization, extra.signal, extra.end);
      countSocket(extra.session);
      newcomers.delete(extra.signal);
    },
    onSubscribe({ extra }, _, payload) {
      try {
        return prepare(extra.session as Session, payload);
      } catch (error) {
        return [error instanceof GraphQLError ? error : locatedError(error, undefined)];
      }
    },
    context: ({ extra }) => extra.session as Session,
    subscribe: (args) =>
      subscribe(args.contextValue as Session, args).catch((error: unknown) => {
        if ((args.contextValue as Session).signal.aborted) return {};
        return { errors: [locatedError(error, undefined)] };
      }),
    onNext: (_, __, ___, ____, { data, errors }) => ({ data, errors: errors && formatted(errors) }),
    onError: (_, __, ___, errors) => formatted(errors),
  });

  function accept(socket: WebSocket): void {
    const ending = new AbortController();
    newcomers.add(ending.signal);
    const cutOff = (): void => (ending.abort(), socket.terminate());
    function end(error: unknown): void {
      if (ending.signal.aborted) return;
      const { message, extensions } = formatError(core.log, error);
      const reason = `${extensions.code}: ${message}`.slice(0, LONGEST_REASON);
      close(socket, CLOSE_CODES[extensions.code] ?? TRY_AGAIN_LATER, reason);
      ending.abort();
    }

    // Each subscription waits for its last message to leave, so one whose client has stopped reading stalls here.
    function send(data: string): Promise<void> | void {
      if (socket.bufferedAmount > limits.unsentBytes) cutOff();
      if (socket.readyState !== WebSocket.OPEN) return;
      const stalled = setTimeout(cutOff, limits.stallMs);
      return new Promise((resolve) => socket.send(data, () => (clearTimeout(stalled), resolve())));
    }

    let answered = true;
    const heartbeat = setInterval(() => (answered ? ((answered = false), socket.ping()) : cutOff()), PING_MS);
    socket.on('pong', () => (answered = true));
    socket.on('ping', () => socket.bufferedAmount > limits.unsentBytes && cutOff());
    // `ws` itself closes a socket that breaks the protocol, with the code that says how.
    socket.on('error', () => ending.abort());

    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send,
        close: (code, reason) => close(socket, code, reason?.slice(0, LONGEST_REASON / 3)),
        onMessage(handle) {
          async function take(data: Buffer): Promise<void> {
            checkJson(data, limits);
            await handle(data.toString());
          }
          socket.on('message', (data: Buffer) => void (ending.signal.aborted || take(data).catch(end)));
        },
      },
      { signal: ending.signal, end },
    );
    socket.once('close', () => {
      clearInterval(heartbeat);
      newcomers.delete(ending.signal);
      ending.abort();
      closed().catch(end);
    });
  }

  const sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: limits.messageBytes,
    handleProtocols,
    verifyClient({ req }, done) {
      try {
        checkSite(site, req);
      } catch (error) {
        return done(false, 403, (error as Refusal).message);
      }
      done(sockets.clients.size < limits.sockets && newcomers.size < limits.newSockets, 429);
    },
  });
  server.on('upgrade', (request, stream, head) => sockets.handleUpgrade(request, stream, head, accept));

  return {
    stop() {
      for (const socket of sockets.clients) close(socket, GOING_AWAY, 'The server is stopping.');
      return new Promise((resolve) => sockets.close(() => resolve()));
    },
  };
}

/** A client that does not answer the close frame is not waited for. */
function close(socket: WebSocket, code?: number, reason?: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}
