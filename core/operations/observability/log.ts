import { isSpanContextValid, trace } from '@opentelemetry/api';
import { destination, type DestinationStream, levels, type Logger, pino, stdTimeFunctions } from 'pino';
import { Refusal } from '../../base/errors.ts';
import { activities } from './activity.ts';

const IDENTIFIER = /^[\w.]{1,100}$/;

/** An error's class and code, such as `Neo4jError ServiceUnavailable`. */
export function kindOf(error: unknown): string {
  const { name, code } = Object(error) as { name?: unknown; code?: unknown };
  return [name, code].filter((part) => typeof part === 'string' && IDENTIFIER.test(part)).join(' ') || 'Error';
}

/** A message may repeat what was being read or stored, quoted or not, so only the kind and the frames are kept. */
function describe(error: unknown, depth = 0): object {
  const { message, stack, cause } = Object(error) as Partial<Error>;
  const [, frames] = String(stack).split(`${String(message)}\n`);
  return {
    type: kindOf(error),
    stack: (message ? frames : stack)?.match(/^ {4}at .*:\d+:\d+\)?$/gm)?.join('\n'),
    cause: cause !== undefined && depth < 3 ? describe(cause, depth + 1) : undefined,
  };
}

/** JSON lines on stderr. Each that is written for a request or a job's run has its id. */
export function createLog(env: NodeJS.ProcessEnv, to: DestinationStream = destination(2)): Logger {
  const level = env.MEMTRAIL_LOG_LEVEL?.trim().toLowerCase() || 'warn';
  const known = [...Object.keys(levels.values), 'silent'];
  if (!known.includes(level))
    throw new Refusal('BAD_USER_INPUT', `MEMTRAIL_LOG_LEVEL must be one of ${known.join(', ')}.`);
  const mixin = (): object => {
    const activity = activities.getStore();
    const span = activity && trace.getSpanContext(activity.context);
    return { requestId: activity?.id, traceId: span && isSpanContextValid(span) ? span.traceId : undefined };
  };
  return pino(
    {
      level,
      base: null,
      mixin,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describe(error) },
      // Given an error and no message, pino would use the error's.
      hooks: {
        logMethod(args, write) {
          const bare = args.length === 1 && typeof args[0] === 'object';
          write.apply(this, bare ? [args[0], 'An error occurred'] : args);
        },
      },
    },
    to,
  );
}
