const REFUSALS = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'CONFLICT',
  'LIMIT_EXCEEDED',
  'RATE_LIMITED',
  'QUOTA_EXCEEDED',
  'LEGAL_HOLD',
  'UNAVAILABLE',
] as const;

/** The server's refusals. UNAVAILABLE also means that it could not be reached, and INTERNAL is anything else. */
export type ErrorCode = (typeof REFUSALS)[number] | 'INTERNAL';

export class MemtrailError extends Error {
  override readonly name = 'MemtrailError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export interface ReportedError {
  message: string;
  extensions?: Record<string, unknown>;
}

const MALFORMED = new Set<unknown>(['GRAPHQL_PARSE_FAILED', 'GRAPHQL_VALIDATION_FAILED', 'BAD_REQUEST']);

/** The first error of a GraphQL response decides the code. All of them are kept as the cause. */
export function fromResponse(errors: readonly ReportedError[], otherwise: ErrorCode = 'INTERNAL'): MemtrailError {
  const reported = errors[0]?.extensions?.code;
  const code = REFUSALS.find((known) => known === reported) ?? (MALFORMED.has(reported) ? 'BAD_USER_INPUT' : otherwise);
  return new MemtrailError(code, errors[0]?.message ?? 'The server refused the request.', { cause: errors });
}

/** Whether the fault lies with the present state of the server or the plan, and not with the request or its key. */
export function isOutage(error: unknown): error is MemtrailError {
  return (
    error instanceof MemtrailError && ['UNAVAILABLE', 'RATE_LIMITED', 'QUOTA_EXCEEDED', 'INTERNAL'].includes(error.code)
  );
}

/** For an adapter that goes on without memory: reports Memtrail's own failures, and lets any other go on up. */
export function report({ onError }: { onError?(error: MemtrailError): void }, error: unknown): MemtrailError {
  if (!(error instanceof MemtrailError)) throw error;
  if (onError) onError(error);
  else console.warn(`Memtrail: ${error.code}: ${error.message}`);
  return error;
}
