import type { ErrorCode } from '../sdk/index.ts';

/** The program's exit codes. Scripts rely on them, and docs/cli.md lists them. */
export const EXIT = {
  ok: 0,
  failure: 1,
  usage: 2,
  denied: 3,
  notFound: 4,
  conflict: 5,
  unavailable: 6,
  /** The command ran, but what was asked for did not wholly come about. */
  incomplete: 7,
  quota: 8,
} as const;

const BY_CODE: Record<string, number> = {
  BAD_USER_INPUT: EXIT.usage,
  LIMIT_EXCEEDED: EXIT.usage,
  UNAUTHENTICATED: EXIT.denied,
  FORBIDDEN: EXIT.denied,
  NOT_FOUND: EXIT.notFound,
  CONFLICT: EXIT.conflict,
  LEGAL_HOLD: EXIT.conflict,
  UNAVAILABLE: EXIT.unavailable,
  RATE_LIMITED: EXIT.unavailable,
  QUOTA_EXCEEDED: EXIT.quota,
  INTERNAL: EXIT.failure,
} satisfies Record<ErrorCode, number>;

/** Any error whose `code` is one of the API's has that code's exit. */
export function exitCodeOf(error: unknown): number {
  return BY_CODE[String((error as { code?: unknown } | null)?.code)] ?? EXIT.failure;
}
