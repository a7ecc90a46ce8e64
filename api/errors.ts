import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { Refusal, type RefusalCode } from '../core/base/errors.ts';
import type { Core } from '../core/commands/core.ts';
import { isOutOfMemory, isUnavailable } from '../core/queries/store.ts';
import { redact } from '../core/reading/screen/index.ts';

const LONGEST_MESSAGE = 1_000;

export type ErrorCode = RefusalCode | 'INTERNAL_SERVER_ERROR';

export const STATUS: Record<ErrorCode, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  BAD_USER_INPUT: 400,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 400,
  RATE_LIMITED: 429,
  QUOTA_EXCEEDED: 402,
  LEGAL_HOLD: 409,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

export type CodedError = GraphQLFormattedError & { extensions: { code: ErrorCode } };

/** Gives each error its code. A fault of ours is logged, and the caller learns only that there was one. */
export function formatError(log: Core['log'], error: unknown): CodedError {
  const { locations, path } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const cause = error instanceof GraphQLError ? (error.originalError ?? unwrapResolverError(error)) : error;
  const coded = (code: ErrorCode, message: string): CodedError => ({ message, locations, path, extensions: { code } });
  if (cause instanceof Refusal) return coded(cause.code, cause.message);
  if (isOutOfMemory(cause)) {
    return coded(
      'LIMIT_EXCEEDED',
      'The request needs more memory than Neo4j has free. Send less at once, or give Neo4j more heap.',
    );
  }
  if (isUnavailable(cause)) return coded('UNAVAILABLE', 'The database is unavailable. Try again shortly.');
  // A value that a field cannot represent is ours, not the caller's, and the message would show it.
  if (cause instanceof GraphQLError && !(path && cause.message.includes(' cannot represent '))) {
    const code = String(cause.extensions.code);
    const refusal = code in STATUS && code !== 'INTERNAL_SERVER_ERROR' ? (code as ErrorCode) : 'BAD_USER_INPUT';
    return coded(refusal, repeatable((error as GraphQLError).message));
  }
  log.error({ fault: describeFault(cause), path: path && repeatable(path.join('.')) }, 'A request failed');
  return coded('INTERNAL_SERVER_ERROR', 'Something went wrong in Memtrail. The server’s log has the cause.');
}

/** GraphQL repeats what it could not accept. The first cut, which may halve a secret, falls outside the second. */
function repeatable(message: string): string {
  return shortened(redact(shortened(message, 20 * LONGEST_MESSAGE)).text, LONGEST_MESSAGE);
}

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length / 2)}…${text.slice(-length / 2)}` : text;
}

/**
 * An error as a log may have it: its kind, its stack, and its message up to where it first quotes something, as
 * Neo4j, JSON.parse and GraphQL do with the values that they meet. Its other properties are left out.
 */
export function describeFault(error: unknown): object {
  const { name, code, message, stack } = Object(error) as Partial<NodeJS.ErrnoException>;
  const [unquoted = ''] = String(message ?? '').split(/["'`{[\n]/, 1);
  const frames = stack?.replace(String(message), '').match(/^ {4}at .*/gm);
  return { name, code, message: repeatable(unquoted), stack: frames?.join('\n') };
}
