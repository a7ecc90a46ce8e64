import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type Core, isUnavailable } from '../core/core.ts';
import { Refusal } from '../core/errors.ts';
import { redact } from '../core/policy/screen/index.ts';

const LONGEST_MESSAGE = 1_000;

/** Gives each error its code. A fault of ours is logged, and the caller learns only that there was one. */
export function formatError(log: Core['log'], formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = error instanceof GraphQLError ? (error.originalError ?? unwrapResolverError(error)) : error;
  const coded = (code: unknown, message: string): GraphQLFormattedError => ({
    ...formatted,
    message,
    extensions: { code },
  });
  if (cause instanceof Refusal) return coded(cause.code, cause.message);
  if (isUnavailable(cause)) return coded('UNAVAILABLE', 'The database is unavailable. Try again shortly.');
  if (cause instanceof GraphQLError) {
    // GraphQL repeats the value that it could not accept.
    const message = redact(formatted.message).text;
    const short =
      message.length > LONGEST_MESSAGE
        ? `${message.slice(0, LONGEST_MESSAGE / 2)}…${message.slice(-LONGEST_MESSAGE / 2)}`
        : message;
    const code = cause.extensions.code ?? formatted.extensions?.code;
    return coded(code === undefined || code === 'INTERNAL_SERVER_ERROR' ? 'BAD_USER_INPUT' : code, short);
  }
  log.error({ err: cause, path: formatted.path }, 'A request failed');
  return coded('INTERNAL_SERVER_ERROR', 'Something went wrong in Memtrail. The server’s log has the cause.');
}
